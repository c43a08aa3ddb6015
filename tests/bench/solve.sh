#!/usr/bin/env bash
# Solving both default rulesets into a file, against the sqlite3 shell importing the same rows.
source "$(dirname "$0")/common.sh"

write_import_script
side_by_side 'solve against importing its rows' 1 \
    'morris solve --db timed.db' "sqlite3 -bail timed.db '.read import.sql'" \
    --prepare 'rm -f timed.db'
peak_memory 'memory of solve' 32 morris solve --db measured.db
