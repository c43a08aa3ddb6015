# shellcheck shell=bash
# Sourced by each benchmark, which then runs in an empty folder with the built morris on the PATH.
# Each measurement prints one line. The benchmark exits 1 if any of them missed its target.
#
#     BUILD=build RUNS=30 bash tests/bench/solve.sh

set -euo pipefail
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=$(cd "${BUILD:-$ROOT/build}" && pwd)
export ROOT BUILD PATH="$BUILD:$PATH" LC_ALL=C.UTF-8

for tool in hyperfine jq sqlite3 time; do
    type -P "$tool" >/dev/null || {
        echo "the benchmarks need $tool" >&2
        exit 2
    }
done

SCRATCH=$(mktemp -d)
missed=0

# A benchmark that starts a server defines its own clean_up to stop it.
clean_up() { :; }

leave() {
    local status=$?
    clean_up
    rm -rf "$SCRATCH"
    exit $((status ? status : missed > 0))
}
trap leave EXIT
cd "$SCRATCH" || exit

# judge NAME FIGURE '<='|'>=' TARGET UNIT [DETAIL]: for a figure that the benchmark took itself.
judge() {
    local verdict=met
    if [[ $(jq -n "$2 $3 $4") != true ]]; then
        verdict=MISSED
        missed=$((missed + 1))
    fi
    printf '%s: %.2f%s, target %s %s%s, %s%s\n' "$1" "$2" "$5" "$3" "$4" "$5" "$verdict" \
        "${6:+ ($6)}"
}

# measure COMMAND [HYPERFINE OPTION...]: sets $wall (the median) and $cpu (the mean), in ms.
# No shell runs the command; one that needs a pipe or a redirection passes --shell=bash.
measure() {
    local options=("${@:2}")
    [[ ${options[*]} == *--shell* ]] || options+=(--shell=none)
    [[ ${options[*]} == *--warmup* ]] || options+=(--warmup 1)
    [[ ${options[*]} == *--runs* ]] || options+=(--runs "${RUNS:-20}")
    hyperfine --style none --export-json "$SCRATCH/times.json" "${options[@]}" "$1" \
        2>"$SCRATCH/warnings" || {
        cat "$SCRATCH/warnings" >&2
        echo "could not time: $1" >&2
        exit 2
    }
    wall=$(jq '.results[0].median * 1000' "$SCRATCH/times.json")
    cpu=$(jq '.results[0] | (.user + .system) * 1000' "$SCRATCH/times.json")
}

# side_by_side NAME TARGET OURS THEIRS [HYPERFINE OPTION...]: ours may take TARGET times as long.
side_by_side() {
    measure "$4" "${@:5}"
    local their_wall=$wall their_cpu=$cpu detail
    measure "$3" "${@:5}"
    printf -v detail 'wall %.1f against %.1f ms, CPU %.1f against %.1f ms' \
        "$wall" "$their_wall" "$cpu" "$their_cpu"
    judge "$1" "$(jq -n "$wall / $their_wall")" '<=' "$2" x "$detail"
}

# within NAME MILLISECONDS COMMAND [HYPERFINE OPTION...]
within() {
    measure "${@:3}"
    judge "$1" "$wall" '<=' "$2" ' ms' "$(printf 'CPU %.1f ms' "$cpu")"
}

# peak_memory NAME MEGABYTES PROGRAM [ARGUMENT...]: its largest resident size.
peak_memory() {
    command time --format %M --output "$SCRATCH/kibibytes" "${@:3}" &>/dev/null
    judge "$1" "$(jq '. * 1024 / 1e6' "$SCRATCH/kibibytes")" '<=' "$2" ' MB'
}

# Writes import.sql, with which the sqlite3 shell copies a solve of the two default rulesets from CSV
# files into the same tables, in one transaction. Several targets are multiples of its time.
write_import_script() {
    local table tables=(rulesets points histogram positions moves)
    morris solve --db imported.db &>/dev/null
    morris export "${tables[@]}" --db imported.db --out imported >/dev/null
    {
        echo 'BEGIN;'
        sqlite3 imported.db .schema
        for table in "${tables[@]}"; do
            echo ".import --csv --skip 1 imported/$table.csv $table"
        done
        echo 'COMMIT;'
    } >import.sql
}
