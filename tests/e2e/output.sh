#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

QUERY="SELECT 'a|b' AS name, 12 AS n, NULL AS none, 0.5 AS share UNION ALL
       SELECT 'é, \"x\"', -3, NULL, 2.0"
COMMANDS=(compare 'compare --positions' openings position 'export points' verify 'sql VALUES(1)')

on_a_terminal() {
    python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env TERM=xterm NO_COLOR= "$@"
}

test_the_five_formats() {
    prints 'name     n  none  share
------  --  ----  -----
a|b     12          0.5
é, "x"  -3          2.0' morris sql "$QUERY"
    prints $'name,n,none,share\na|b,12,,0.5\n"é, ""x""",-3,,2.0' morris sql "$QUERY" --format csv
    prints $'name\tn\tnone\tshare\na|b\t12\t\t0.5\n"é, ""x"""\t-3\t\t2.0' \
        morris sql "$QUERY" --format tsv
    prints '[
  {"name": "a|b", "n": 12, "none": null, "share": 0.5},
  {"name": "é, \"x\"", "n": -3, "none": null, "share": 2.0}
]' morris sql "$QUERY" --format json
    prints '| name   |   n | none | share |
| ------ | --: | ---- | ----: |
| a\|b   |  12 |      |   0.5 |
| é, "x" |  -3 |      |   2.0 |' morris sql "$QUERY" --format markdown
}

test_every_command_has_every_format() {
    exits 0 morris solve
    local command words format
    for command in "${COMMANDS[@]}"; do
        read -ra words <<<"$command"
        exits 0 morris "${words[@]}" --format json
        jq -e 'length > 0' <<<"$out" >/dev/null
        exits 0 morris "${words[@]}" --format markdown
        contains "$out" '| --'
        exits 0 morris "${words[@]}" --format tsv
        same "$(awk -F '\t' '{print NF}' <<<"$out" | uniq | wc -l)" 1
        for format in csv table; do
            exits 0 morris "${words[@]}" --format "$format"
            lacks "$out" $'\033'
        done
    done
}

test_two_columns_of_one_name_both_survive() {
    prints $'[\n  {"value": 1, "value_3": 2, "value_2": 3}\n]' \
        morris sql 'SELECT 1 AS value, 2 AS value, 3 AS value_2' --format json
}

test_colour_needs_a_terminal_and_obeys_no_color() {
    local command
    for command in compare position; do
        contains "$(on_a_terminal morris "$command")" $'\033[1m'
        lacks "$(on_a_terminal NO_COLOR=1 morris "$command")" $'\033'
        lacks "$(on_a_terminal TERM=dumb morris "$command")" $'\033'
        lacks "$(on_a_terminal morris "$command" --format markdown)" $'\033'
    done
}

test_a_cell_cannot_drive_the_terminal() {
    exits 0 morris sql "SELECT char(27) || '[2J' AS a, CAST(x'ff' AS TEXT) AS b, x'00ff' AS c"
    contains "$out" '\x1b[2J' '\xff' "x'00ff'"
    refused "not UTF-8" morris sql "SELECT CAST(x'ff' AS TEXT) AS b" --format json
}

test_a_closed_pipe_ends_quietly() {
    local format
    for format in table csv json; do
        run bash -c "trap '' PIPE; morris export moves --format $format | head -1"
        same "$err" ""
        [[ $out ]] || fail "no output"
    done
}

test_a_failed_write_exits_1() {
    exits 0 morris solve
    local command
    for command in "${COMMANDS[@]/VALUES(1)/\'VALUES(1)\'}" help 'export moves' \
        'export moves --format json' 'export moves --format table'; do
        exits 1 bash -c "morris $command >/dev/full"
        same "$err" "morris: cannot write the result: No space left on device"
    done
}

run_tests "$@"
