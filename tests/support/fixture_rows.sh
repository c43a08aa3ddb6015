#!/usr/bin/env bash
# Usage: fixture_rows.sh DATABASE [RECORD]. Prints a line for each table: its name, how many rows it
# has, their checksum and its columns. Given an earlier such record, it takes the tables and columns
# from there, so that those added since do not count.
set -euo pipefail
database=$1

list_tables() {
    local table
    for table in rulesets points positions moves classes openings histogram; do
        echo "$table - - $(morris sql --db "$database" --format csv "SELECT * FROM $table LIMIT 0")"
    done
}

if (($# > 1)); then cat "$2"; else list_tables; fi | while read -r table _ _ columns; do
    rows=$(morris sql --db "$database" --format csv "SELECT $columns FROM $table" | LC_ALL=C sort)
    count=$(morris sql --db "$database" --format json "SELECT count(*) AS n FROM $table" | jq '.[].n')
    echo "$table $count $(cksum <<<"$rows" | cut -d ' ' -f 1) $columns"
done
