#!/usr/bin/env bash
# tests/fuzz/run.sh SECONDS [TARGET...]: fuzzes each target for that long, one after another.
# An input that breaks one is saved among its seeds, where it fails CTest until the fault is fixed.
# SEED=N repeats a run; by default each run is new.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ! ${1:-} =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: tests/fuzz/run.sh SECONDS [TARGET...]" >&2
    exit 2
fi
seconds=$1
shift
if (($# == 0)); then
    mapfile -t targets < <(basename -s .c tests/fuzz/targets/*.c)
    set -- "${targets[@]}"
fi

build=$PWD/build-fuzz
cmake -S . -B "$build" --log-level=WARNING -DCMAKE_C_COMPILER="${CLANG:-clang}" -DMORRIS_FUZZ=ON \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-O1 -gline-tables-only' \
    -DMORRIS_SANITIZE=address,undefined,fuzzer-no-link
cmake --build "$build" --parallel "$(nproc)" --target "${@/#/fuzz_}" >/dev/null

failed=0
for name; do
    seeds=tests/fuzz/seeds/$name corpus=$build/corpus/$name log=$build/$name.log
    mkdir -p "$corpus"
    if "$build/tests/fuzz_$name" -max_total_time="$seconds" -max_len=4096 -timeout=30 \
        -seed="${SEED:-0}" -print_final_stats=1 -report_slow_units=60 -artifact_prefix="$seeds/" \
        "$corpus" "$seeds" 2>"$log"; then
        echo "$name: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs, no fault"
    else
        grep -v '^#[0-9]' "$log" | tail -n 60
        echo "$name: FAILED; the whole log is $log"
        failed=1
    fi
done
exit "$failed"
