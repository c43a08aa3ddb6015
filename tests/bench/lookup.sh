#!/usr/bin/env bash
# lookup on a million rows, beside the sqlite3 shell importing and joining them.
source "$(dirname "$0")/common.sh"

morris solve &>/dev/null

# rows COUNT: positions in a scattered order, each with a note.
rows() {
    sqlite3 -csv -header morris.db "
        CREATE TEMP TABLE listed AS SELECT position FROM positions WHERE ruleset = 'centre-closed';
        SELECT value AS id, position, 'pupil ' || (value % 30) AS note
        FROM generate_series(1, $1) CROSS JOIN listed
        WHERE listed.rowid = 1 + value * 7919 % (SELECT count(*) FROM listed)"
}
rows 1000000 >million.csv
rows 10000 >few.csv

cat >join.sql <<'SQL'
.import --csv --schema temp million.csv given
.mode csv
.headers on
SELECT given.*, p.value, p.depth, p.class, m.move AS best_move, NULL AS error
FROM given
LEFT JOIN positions AS p ON p.ruleset = 'centre-closed' AND p.position = given.position
LEFT JOIN moves AS m ON m.ruleset = p.ruleset AND m.position = p.position AND m.rank = 1;
SQL

cmp <(morris lookup million.csv) <(sqlite3 morris.db '.read join.sql' | tr -d '"\r')

side_by_side "lookup of a million rows, against the sqlite3 shell" 1 \
    "morris lookup million.csv" "sqlite3 morris.db '.read join.sql'" --runs "${RUNS:-5}"

command time --format %M --output few.kibibytes morris lookup few.csv >/dev/null
peak_memory "memory for a million rows, against ten thousand and 1 MB" \
    "$(jq '. * 1024 / 1e6 + 1 | ceil' few.kibibytes)" morris lookup million.csv
