#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

# counts NUMBER PART: so many lines of $out have the part.
counts() {
    same "$(grep -cF -- "$2" <<<"$out")" "$1"
}

test_a_position_as_text() {
    local picture='3  .---.---D
   | \ | / |
2  .---L---.
   | / | \ |
1  L---.---.
   a   b   c'
    prints "$picture" morris board --moves 'a1 c3 b2'
    prints "$picture" morris board ..D/.L./L..
    prints "$picture" morris board achi ..D.L.L..:D
}

test_a_board_far_from_a1_with_gaps() {
    printf 'lines = x9-y9-z9 x11-y11-z11 x9-z9\nmen = 3\n' >far.ini
    prints '11  .---.---.

10

 9  .---.---.
    x   y   z
Jumps: x9-z9' morris board far.ini
}

test_a_position_as_svg() {
    exits 0 morris board nine-mens --moves 'a1 b6 d1 d6 g1xb6' --format svg
    counts 3 'class="light"'
    counts 1 'class="dark"'
    contains "$out" "<title>Nine Men&#39;s Morris: ....D................LLL:D:6:7</title>"
}

test_a_sheet_has_its_paper_men_and_rules() {
    exits 0 morris board --print morabaraba --format svg
    contains "$out" 'width="210mm" height="297mm"' 'take one enemy man'
    counts 12 'class="light"'
    counts 12 'class="dark"'
    exits 0 morris board --print achi rota --rules tsoro --paper letter
    contains "$out" '<!DOCTYPE html>' 'size: letter' '>Achi<' '>Rota<' '>Tsoro Yematatu<'
    counts 3 'width="215.9mm" height="279.4mm"'
}

test_everything_stays_on_the_paper() {
    local game
    printf 'extends = twelve-mens\ntitle = %s\nabout = %s\n' "$(seq -s ' ' 200)" \
        "$(seq -s '' 2000)" >wordy.ini
    printf 'lines = a1-b1-z1 a1-a26\nmen = 12\n' >sparse.ini
    printf 'lines = a1-b1\nmen = 3\n' >flat.ini
    for game in $(morris rules --format json | jq -r '.[].ruleset') wordy.ini sparse.ini flat.ini; do
        exits 0 morris board --print "$game" --format svg --paper letter
        lacks "$out" nan
        same "$(grep -oE ' c?[xy]="[^"]*"' <<<"$out" |
            awk -F'"' '$2 < 10 || $2 > ($1 ~ /x/ ? 206 : 269)')" ''
    done
}

test_a_title_stays_text() {
    printf 'extends = achi\ntitle = </title><script>&\nabout = <script>\n' >mine.ini
    exits 0 morris board --print mine.ini
    lacks "$out" '<script'
    exits 0 morris board mine.ini --format svg
    contains "$out" '&#60;/title&#62;&#60;script&#62;&#38;'
}

test_wrong_calls_are_refused() {
    refused 'has one page' morris board --print achi rota --format svg
    refused 'not text' morris board --print --format text
    refused 'takes no --moves' morris board --print --moves a1
    refused 'add --print' morris board --paper a4
    refused "did not expect 'rota'" morris board achi rota
    refused "did you mean 'rota'" morris board --print achi rotta
    refused "did you mean 'rota'" morris board rotta
    refused 'centre' morris board --moves b2
}

run_tests "$@"
