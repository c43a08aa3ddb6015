#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

# Shisima is small, and has wins, losses, draws and symmetries.
damaged_by() {
    [[ -e sound.db ]] || exits 0 morris solve "${GAME:-shisima}" --db sound.db
    cp sound.db morris.db
    sqlite3 morris.db "$1"
}

# finds 'SQL' 'CHECKS' WORDS: after that damage exactly these checks fail, and it names the fault.
finds() {
    damaged_by "$1"
    exits 1 morris verify --format json
    same "$(jq -r 'map(select(.faults > 0).check) | join(" ")' <<<"$out")" "$2"
    contains "$(jq -r '.[].first_fault' <<<"$out")" "$3"
    contains "$err" "morris.db has"
}

one() {
    echo "position = (SELECT max(position) FROM positions WHERE $1)"
}

test_a_sound_file_passes_and_is_not_changed() {
    exits 0 morris solve
    cp morris.db before.db
    exits 0 morris verify
    contains "$out" "No faults in 2 rulesets"
    exits 0 morris verify --rules centre-open --format csv
    contains "$out" centre-open,{positions,values},0,5390, centre-open,moves,0,21509, \
        centre-open,classes,0,744, centre-open,play,0,5390,
    lacks "$out" centre-closed
    cmp morris.db before.db
}

test_it_only_ever_reads_a_file() {
    refused "morris.db does not exist" morris verify
    refused "'morris solve' writes it" morris verify --rules achi
    same "$(ls)" ""
}

test_a_wrong_value_or_depth() {
    finds "UPDATE positions SET depth = 3 WHERE $(one 'depth = 1')" \
        "values moves symmetry classes histogram play" "but its moves give"
    finds "UPDATE positions SET value = 'draw', winner = NULL, depth = NULL
           WHERE $(one 'depth = 0')" "values symmetry classes histogram" "but its ending gives"
    finds "UPDATE positions SET depth = 0 WHERE value = 'draw'" "values histogram" \
        "has depth 0, not NULL"
    finds "UPDATE positions SET winner = 'dark' WHERE winner = 'light'" values "has winner dark"
    exits 1 morris verify
    contains "$out" "The first faults:" "- shisima: "
    same "$(grep -c '^- ' <<<"$out")" 3
}

test_a_whole_game_stored_as_won() {
    damaged_by "UPDATE positions SET value = 'win', depth = 7, winner = to_move WHERE value = 'draw'"
    exits 1 morris verify
    contains "$out" "but perfect play gives"
}

test_a_wrong_move() {
    local start='position = (SELECT start FROM rulesets)'
    finds "DELETE FROM moves WHERE $start AND rank = 2" moves "is missing from moves"
    finds "DELETE FROM moves WHERE $start" moves "is missing from moves"
    finds "UPDATE moves SET move = 'pass' WHERE $start AND rank = 1" moves "extra move pass"
    finds "UPDATE moves SET position = 'nonsense' WHERE $start" moves "of nonsense"
    for column in from_point to_point taken next value winner depth best replies traps rank; do
        finds "UPDATE moves SET $column = 99 WHERE $start AND rank = 1" moves "has $column 99"
    done
}

test_a_wrong_class() {
    finds "UPDATE positions SET class = position WHERE $(one 'class <> position')" \
        "classes histogram" "has class"
    finds "UPDATE positions SET class_size = 3" classes "has class_size 3"
    finds "DROP VIEW classes; CREATE VIEW classes AS SELECT * FROM positions" classes \
        "classes has the extra row"
}

test_a_missing_or_extra_position() {
    finds "DELETE FROM positions WHERE $(one 'depth = 0')" "positions classes histogram" \
        "is missing from positions"
    finds "CREATE TEMP TABLE extra AS SELECT * FROM positions LIMIT 1;
           UPDATE extra SET position = 'LLLLLLLLL:D'; INSERT INTO positions SELECT * FROM extra" \
        "positions classes histogram" "extra row LLLLLLLLL:D"
    finds "UPDATE positions SET board = 'x' WHERE depth = 1" positions "has board x"
    finds "UPDATE positions SET ending = 'full' WHERE depth = 0" positions "has ending full"
}

test_wrong_reachability() {
    GAME=centre-closed finds "UPDATE positions SET reachable = 1" reachable "reachable 1, not 0"
    finds "UPDATE positions SET reachable = NULL WHERE $(one 1)" reachable "reachable NULL, not 1"
}

test_a_wrong_catalogue() {
    finds "UPDATE rulesets SET value = 'win'" catalogue "has value win, not draw"
    finds "UPDATE rulesets SET complete = 0" catalogue "has complete 0"
    finds "UPDATE rulesets SET start = 'x'" catalogue "has start x"
    finds "UPDATE points SET ordinal = 10 - ordinal" catalogue "points lacks the row"
    finds "INSERT INTO histogram SELECT * FROM histogram LIMIT 1" histogram "has the extra row"
    finds "UPDATE histogram SET classes = classes + 1" histogram "histogram lacks the row"
    finds "DROP VIEW openings; CREATE VIEW openings AS SELECT * FROM moves" catalogue openings
    finds "DELETE FROM rulesets" file "the file holds no ruleset"
    finds "INSERT INTO points VALUES ('stray', 'a1', 1)" file "rows of 'stray', which rulesets lacks"
    finds "UPDATE rulesets SET rules = 'extends = nine-mens'" catalogue "too large for this file"
}

test_rows_that_were_solved_under_other_rules() {
    GAME=ovid damaged_by "UPDATE rulesets SET rules = 'extends = centre-open'"
    exits 1 morris verify
    contains "$out" "but its moves give" "has replies"
}

test_nonsense_never_crashes_it() {
    local damage
    for damage in "UPDATE positions SET value = x'00ff', depth = -1" \
        "UPDATE positions SET depth = 9e18 WHERE depth = 1" \
        "UPDATE positions SET position = position || char(0) || 'x' WHERE depth = 2" \
        "UPDATE positions SET class = char(27) || '[2J' || hex(zeroblob(200))" \
        "UPDATE rulesets SET rules = 'men = many'" "UPDATE rulesets SET ruleset = x'ff'" \
        "DELETE FROM positions" "DROP TABLE moves" "DROP VIEW classes" \
        "ALTER TABLE positions DROP COLUMN reachable"; do
        damaged_by "$damage"
        exits 1 morris verify
        contains "$err" "morris: "
        lacks "$out$err" $'\033'
    done
}

test_damaged_pages() {
    damaged_by ""
    dd if=/dev/zero of=morris.db bs=4096 seek=60 count=2 conv=notrunc status=none
    exits 1 morris verify
    head -c 200000 sound.db >morris.db
    exits 1 morris verify
    contains "$err" malformed
}

test_a_users_own_tables_are_no_fault() {
    damaged_by "CREATE TABLE notes (x); CREATE INDEX mine ON positions (depth);
                ALTER TABLE moves ADD COLUMN note"
    exits 0 morris verify
}

run_tests "$@"
