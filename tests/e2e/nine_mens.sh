#!/usr/bin/env bash
# Runs only where the whole game has been solved: into the project's folder, or into $NINE_MENS_DB.
source "$(dirname "$0")/../support/e2e.sh"
source "$(dirname "$0")/../support/malom.sh"

FILE=$(realpath -m "${NINE_MENS_DB:-$ROOT/nine-mens.db}")
if [[ ! -f $FILE || $(sqlite3 "$FILE" "SELECT complete FROM rulesets WHERE ruleset = 'nine-mens'") != 1 ]]; then
    echo "skipped: $FILE does not hold all of nine-mens"
    exit 77
fi

test_the_published_results() {
    exits 0 morris position --db "$FILE" --rules nine-mens --format json
    same "$(jq -c '[.value, (.moves | length), ([.moves[].value] | unique)]' <<<"$out")" \
        '["draw",24,["draw"]]'
    agrees_with_malom "$FILE" nine-mens 9
}

test_the_committed_exports_are_fresh() {
    exits 0 "$ROOT/exports/nine-mens/remake.sh" "$FILE" fresh
    diff -r -x remake.sh fresh "$ROOT/exports/nine-mens" || fail "stale: run exports/nine-mens/remake.sh"
}

run_tests "$@"
