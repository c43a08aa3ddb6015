#!/usr/bin/env bash
# Faults that users of similar programs have met.
source "$(dirname "$0")/../support/e2e.sh"

# position FILTER OPTION...
position() {
    morris position "${@:2}" --format json | jq -r "$1"
}

moves_to() {
    position "[.moves[] | select(.to_point == \"$1\").move] | join(\" \")" --rules nine-mens --moves "$2"
}

test_a_quick_win_comes_before_a_slow_one() {
    prints "c1=win1 a1=win3 a2=win3 c2=win3 b1=draw" \
        position '[.moves[] | "\(.move)=\(.value)\(.depth // "")"] | join(" ")' \
        --rules tic-tac-toe xoo/.x./...
}

test_a_verdict_names_its_side_and_unit() {
    exits 0 morris position --rules centre-open ....L....:D
    contains "$out" "Dark to move, loses in 8 plies"
}

test_the_best_line_starts_with_the_best_move() {
    prints "true 5" position '"\(.line[0] == .moves[0].move) \(.line | length)"' \
        --rules tic-tac-toe xo./.../...
}

test_two_columns_of_one_name_both_appear() {
    same "$(morris sql 'SELECT 1 AS value, 2 AS value' --format json | jq -c '[.[0][]]')" "[1,2]"
}

test_a_bom_and_semicolons() {
    printf '\xef\xbb\xbfposition;note\r\nLD.......;"a;b ""c"""\r\n' >in.csv
    same "$(morris lookup in.csv --format json | jq -r '.[0] | keys_unsorted[:3][], .note')" \
        $'position\nnote\nvalue\na;b "c"'
}

test_a_man_in_a_row_is_taken_only_as_a_last_resort() {
    prints "g1xb6 g1xd6 g1xf6" moves_to g1 'a1 b6 d1 d6 c3 f6xc3'
    prints "g1xe4" moves_to g1 'a1 b6 d1 d6 c3 f6xc3 a4 e4'
    refused "stands in a row" morris position --rules nine-mens --moves 'a1 b6 d1 d6 c3 f6xc3 a4 e4 g1xb6'
}

test_two_rows_at_once_take_one_man() {
    local game='a1 b6 g1 d6 d2 e4 d3 c4'
    prints 3 position .dark_men --rules nine-mens --moves "$game d1xe4"
    refused "takes only one man" morris position --rules nine-mens --moves "$game d1xe4xc4"
    refused "must take a man" morris position --rules nine-mens --moves "$game d1"
}

test_impossible_hands_are_refused() {
    local empty=........................
    refused "Light's hand must be a whole number from 0 to 9" morris position --rules nine-mens $empty:L:-1:9
    refused "Dark's hand must be" morris position --rules nine-mens $empty:L:9:10
    refused "Light has 10 men" morris position --rules nine-mens LLLLLLLLLLDDD...........:L:0:0
    refused "Light has 10 men" morris position --rules nine-mens "L${empty:1}:L:9:9"
}

test_repetition_counts_the_set_up_position() {
    local round='b1-c1 b2-a2 c1-b1 a2-b2'
    exits 0 morris review --rules centre-open --from LDL.D.DL.:L --moves "$round $round" --format json
    same "$(jq -c 'map(select(.ending) | [.ply, .ending])' <<<"$out")" '[[8,"repetition"]]'
}

test_stored_rules_answer_or_the_difference_is_named() {
    echo 'extends = centre-open' >mine.ini
    morris solve mine.ini >/dev/null
    echo 'men = 4' >>mine.ini
    echo ......... >list.txt
    local call words
    for call in position 'review --moves a1' 'ask summary' 'lookup list.txt' play; do
        read -ra words <<<"$call"
        refused "differs in 'men'" morris "${words[@]}" --rules mine.ini
    done
    prints "3 9" position '"\(.light_hand) \(.depth)"' --rules mine
}

run_tests "$@"
