#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

test_the_three_first_moves() {
    prints "ruleset,plies,line,lines,next,value,winner,depth
centre-open,1,a1,4,......L..:D,draw,,
centre-open,1,a2,4,...L.....:D,loss,dark,8
centre-open,1,b2,1,....L....:D,win,light,9" morris openings --rules centre-open --format csv
    exits 0 morris openings
    contains "$out" "centre-closed has 2 openings of 1 ply" "a1 (corner)" "Dark wins in 8 plies"
    lacks "$out" b2
    same "$(ls)" ""
}

test_a_line_leads_where_it_says() {
    exits 0 morris openings --plies 7 --format json
    local opening line
    opening=$(jq -c '.[40]' <<<"$out")
    line=$(jq -r .line <<<"$opening")
    exits 0 morris position --moves "$line" --format json
    same "$(jq -c '[.position, .winner, .depth + 7]' <<<"$out")" \
        "$(jq -c '[.next, .winner, .depth + 0]' <<<"$opening")"
}

test_the_longest_lines_can_still_be_played() {
    exits 0 morris openings --rules tant-fant --plies 8 --format json
    local line next openings
    openings=$(jq -r '.[:20][] | "\(.next) \(.line)"' <<<"$out")
    while read -r next line; do
        exits 0 morris position --rules tant-fant --moves "$line"
        contains "$out" "Position  $next"
    done <<<"$openings"
}

test_a_file_gives_what_memory_gives() {
    exits 0 morris openings --plies 4
    local from_memory=$out
    exits 0 morris solve
    prints "$from_memory" morris openings --plies 4
}

test_no_game_may_last_so_long() {
    prints "No game of tic-tac-toe lasts 10 plies." morris openings --rules tic-tac-toe --plies 10
    prints "[]" morris openings --rules tic-tac-toe --plies 10 --format json
}

test_an_unsolved_game_has_openings_and_no_verdicts() {
    exits 0 morris openings --rules nine-mens --format json
    same "$(jq -c 'map([.line, .lines, .value])' <<<"$out")" \
        '[["a1",8,null],["a4",8,null],["b2",4,null],["b4",4,null]]'
    exits 0 morris openings --rules nine-mens
    contains "$out" "not solved"
    lacks "$out" draw
}

test_too_many_plies_are_refused() {
    refused "from 1 to 20, not '0'" morris openings --plies 0
    refused "from 1 to 20, not 'two'" morris openings --plies two
    refused "at most 8 plies" morris openings --rules tant-fant --plies 9
    refused "the limit of 200,000 openings" morris openings --rules nine-mens --plies 20
}

run_tests "$@"
