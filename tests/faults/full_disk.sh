#!/usr/bin/env bash
# A disk that really is full: a small tmpfs, in a mount namespace that ends with this script.
if [[ -z ${HAS_OWN_MOUNTS:-} ]]; then
    if ! unshare --map-root-user --mount mount -t tmpfs none /mnt; then
        echo "skipped: this user may not mount a tmpfs"
        exit 77
    fi
    HAS_OWN_MOUNTS=1 exec unshare --map-root-user --mount bash "$0" "$@"
fi
source "$(dirname "$0")/../support/e2e.sh"

enter_small_disk() {
    mkdir disk
    mount -t tmpfs -o size=4m none disk
    trap 'umount --lazy "$SCRATCH/work/disk"' EXIT
    cd disk || exit
}

leave_room_for_kib() {
    rm -f filler
    head -c $((($(df -k --output=avail . | tail -1) - $1) * 1024)) /dev/zero >filler
}

is_full() {
    exits 1 "$@"
    [[ $err =~ disk\ is\ full|No\ space\ left|too\ large\ for\ this\ machine ]] || fail "$err"
}

test_a_solve_keeps_what_the_file_had() {
    enter_small_disk
    local storage room
    for storage in rows packed; do
        rm -f ./*
        exits 0 morris solve tsoro --storage "$storage" --db games.db
        for room in 0 4 20 60 120 200; do
            leave_room_for_kib "$room"
            is_full morris solve achi --db games.db
            exits 0 morris verify --db games.db
            exits 0 morris position --rules tsoro --db games.db
        done
        rm filler
        exits 0 morris solve rota --db games.db
        same "$(ls -A)" games.db
    done
}

test_an_export_keeps_the_older_files() {
    enter_small_disk
    exits 0 morris export --rules tsoro
    local before room
    before=$(cksum ./*.csv)
    for room in 0 40 600; do
        leave_room_for_kib "$room"
        is_full morris export
        rm filler
        same "$(cksum ./*.csv)" "$before"
        same "$(ls -A)" "$(printf '%s\n' *.csv)"
    done
}

run_tests "$@"
