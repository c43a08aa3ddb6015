#!/usr/bin/env bash
# One question as a whole process, against one look-up in the sqlite3 shell.
source "$(dirname "$0")/common.sh"

morris solve &>/dev/null
# The start has the most moves to rank, and a drawn position the longest best line.
for position in .........:L ......L..:D LDL.D.DL.:L; do
    side_by_side "position $position against one look-up" 5 "morris position $position" \
        "sqlite3 morris.db \"SELECT * FROM positions
                             WHERE ruleset = 'centre-closed' AND position = '$position'\"" \
        --warmup 10 --runs "${RUNS:-200}"
done
