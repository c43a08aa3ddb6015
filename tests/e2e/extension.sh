#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

shell() {
    with_extension sqlite3 -bail -cmd ".load '$BUILD/morris.so'" "$@"
}

test_the_shell_reads_the_packed_tables() {
    exits 0 morris solve centre-open --storage packed
    prints $'5390\n21509\n744\nb2|win|9' shell centre-open.db 'SELECT count(*) FROM positions' \
        'SELECT count(*) FROM moves' 'SELECT count(*) FROM classes' \
        'SELECT move, value, depth FROM openings WHERE rank = 1'
    prints 5390 shell :memory: "ATTACH 'centre-open.db' AS \"my game\"" \
        'SELECT count(*) FROM "my game".positions'
    exits 1 shell centre-open.db 'DELETE FROM positions'
    prints 5390 sqlite3 centre-open.db 'SELECT sum(positions) FROM histogram'
}

test_the_functions_answer_from_either_storage() {
    local storage query="SELECT morris_value(r, p), morris_depth(r, p), morris_best_move(r, p),
        morris_position(r, p), morris_class(r, p), morris_play(r, p, 'B3 a1')
        FROM (SELECT 'tapatan' AS r, '.../x../...' AS p)"
    for storage in rows packed; do
        exits 0 morris solve centre-open --storage "$storage" --db "$storage.db"
        prints 'win|7|b2|...L.....:D|.......L.:D|.D.L..L..:D' shell "$storage.db" "$query"
        exits 0 morris sql --db "$storage.db" "$query" --format csv
        contains "$out" 'win,7,b2,...L.....:D'
    done
}

test_the_functions_need_no_tables_for_the_rules() {
    prints $'3  .---.---.\n   | \\ | / |\n2  .---L---.\n   | / | \\ |\n1  .---.---.\n   a   b   c' \
        shell :memory: "SELECT morris_picture('achi', '....L....')"
    prints '||loss|0' shell :memory: "SELECT morris_value('achi', '....L....'), morris_class('achi', NULL),
        morris_value('achi', 'LLLDD....'), morris_depth('achi', 'LLLDD....')"
}

test_bad_arguments_are_named() {
    refused "morris_play: b2: b2 is occupied" morris sql "SELECT morris_play('achi', '....L....', 'b2')"
    refused "did you mean 'achi'" morris sql "SELECT morris_value('achy', '....L....')"
    refused "SQL reads no rule file" morris sql "SELECT morris_class('mine.ini', '....L....')"
    refused "the board has 2 points" morris sql "SELECT morris_class('achi', 'LD')"
}

test_an_open_connection_sees_a_solve_go_on() {
    exits 0 morris solve five-mens --max-men 3
    local query="SELECT morris_value(ruleset, start), (SELECT count(*) FROM openings WHERE value = 'draw') FROM rulesets"
    prints $'|0\ndraw|16' shell five-mens.db "$query" '.shell LD_PRELOAD= morris solve five-mens >/dev/null' "$query"
}

run_tests "$@"
