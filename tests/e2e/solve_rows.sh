#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

shell_says() {
    prints "$1" sqlite3 morris.db "$2"
}

with_room_for_kib() {
    (ulimit -f "$1" && "${@:2}")
}

test_the_known_figures_through_the_plain_shell() {
    exits 0 morris solve
    same "$(ls -A)" morris.db
    local open="WHERE ruleset = 'centre-open'"
    shell_says $'centre-closed|draw||1\ncentre-open|win|9|1' \
        'SELECT ruleset, value, depth, complete FROM rulesets'
    shell_says $'over|416|0|416|0|63\nplacing|2230|1325|241|664|315\nsliding|2744|1672|528|544|366' \
        "SELECT phase, count(*), sum(value = 'win'), sum(value = 'loss'), sum(value = 'draw'),
                count(DISTINCT class) FROM positions $open GROUP BY 1"
    shell_says '1:1056 2:328 3:424 4:72 5:120 6:24 7:40 8:88 9:32 10:16' \
        "SELECT group_concat(depth || ':' || n, ' ') FROM (SELECT depth, sum(positions) AS n
         FROM histogram $open AND phase = 'sliding' GROUP BY 1)"
    shell_says '21509|744' "SELECT count(*), (SELECT count(*) FROM classes $open) FROM moves $open"
    shell_says $'draw||4\nloss|8|4\nwin|9|1' \
        "SELECT value, depth, count(*) FROM openings $open GROUP BY 1, 2"
    shell_says row 'SELECT DISTINCT ending FROM positions WHERE ending NOT NULL'
    shell_says 'centre-closed|9' 'SELECT ruleset, count(*) FROM positions WHERE NOT reachable'
}

test_the_schema_is_a_manual() {
    exits 0 morris solve tsoro
    exits 0 sqlite3 morris.db .schema
    contains "$out" "-- win, loss or draw, for the side to move" "-- The first moves of each game"
    shell_says $'1297044050\n1\nok' \
        'PRAGMA application_id; PRAGMA user_version; PRAGMA integrity_check'
}

test_it_replaces_its_rulesets_and_keeps_the_rest() {
    exits 0 morris solve tsoro shisima
    sqlite3 morris.db "CREATE TABLE notes AS SELECT 'mine' AS note;
        CREATE INDEX mine ON positions (depth);
        DELETE FROM moves WHERE ruleset = 'tsoro' AND rank = 2"
    exits 0 morris solve tsoro
    shell_says $'shisima|3200\ntsoro|815' 'SELECT ruleset, count(*) FROM positions GROUP BY 1'
    shell_says 'mine|1' "SELECT note, count(*) FROM notes, sqlite_schema WHERE name = 'mine'"
    exits 0 morris verify
}

test_it_is_one_transaction() {
    exits 0 morris solve tsoro
    sqlite3 morris.db "CREATE UNIQUE INDEX stop ON moves (ruleset) WHERE ruleset = 'shisima'"
    sqlite3 morris.db .dump >before.sql
    exits 1 morris solve tsoro rota shisima
    contains "$err" "UNIQUE constraint failed"
    sqlite3 morris.db .dump | cmp - before.sql
}

test_a_full_disk_changes_nothing() {
    exits 1 with_room_for_kib 64 morris solve
    same "$(ls -A)" ""
    exits 0 morris solve tsoro
    sqlite3 morris.db .dump >before.sql
    exits 1 with_room_for_kib 1024 morris solve
    same "$(ls -A)" $'before.sql\nmorris.db'
    exits 0 morris verify
    sqlite3 morris.db .dump | cmp - before.sql
}

test_a_foreign_file_is_left_untouched() {
    echo 'a shopping list' >text.db
    sqlite3 other.db 'CREATE TABLE positions (x)'
    sqlite3 logged.db 'PRAGMA journal_mode = WAL; CREATE TABLE t (x)' >/dev/null
    sqlite3 claimed.db 'PRAGMA application_id = 7'
    local file before
    before=$(cksum ./*)
    for file in ./*.db; do
        refused "is not a morris database" morris solve --db "$file"
        refused "is not a morris database" morris sql 'SELECT 1' --db "$file"
    done
    same "$(cksum ./*)" "$before"
}

test_a_newer_file_is_refused() {
    exits 0 morris solve tsoro
    sqlite3 morris.db 'PRAGMA user_version = 99'
    refused "use a newer morris" morris solve
    refused "use a newer morris" morris verify
}

test_bad_input_creates_nothing() {
    refused "did you mean 'centre-open'?" morris solve achi centre-opne
    refused "men" morris solve --set men=2
    refused "absent.ini" morris solve absent.ini
    refused "absent/x.db" morris solve --db absent/x.db
    refused "is not a file" morris solve --db .
    refused "does not exist" morris position --db absent.db
    same "$(ls -A)" ""
}

test_any_name_is_a_file_name() {
    local name
    for name in :memory: 'file:x?mode=memory' "it's \"é\".db"; do
        exits 0 morris solve tsoro --db "$name"
        [[ -s $name ]] || fail "$name was not written"
        exits 0 morris verify --db "$name"
    done
}

run_tests "$@"
