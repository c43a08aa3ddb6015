#!/usr/bin/env bash
# Usage: exports/nine-mens/remake.sh FILE [FOLDER]. Writes this folder's CSV files again, here or in
# FOLDER, from the FILE that 'morris solve nine-mens' wrote.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
morris=$(cd "${BUILD:-$here/../../build}" && pwd)/morris
file=${1:?name the solved file}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# write NAME COMMAND [ARGUMENT...]
write() {
    "$morris" "${@:2}" --db "$file" --rules nine-mens --format csv >"$scratch/$1.csv"
}

write first-moves openings --plies 1
write openings openings --plies 2
write longest-wins ask longest-wins --param limit=20
write values-by-slice sql "
    SELECT ruleset, to_move, light_men, dark_men, light_hand, dark_hand,
           sum(positions * (value = 'win')) AS wins, sum(positions * (value = 'draw')) AS draws,
           sum(positions * (value = 'loss')) AS losses, sum(classes) AS classes,
           max(depth) AS deepest
    FROM histogram
    GROUP BY to_move, light_men, dark_men, light_hand, dark_hand
    ORDER BY light_hand + dark_hand DESC, to_move DESC, light_men, dark_men"
mkdir -p "${2:-$here}"
cp "$scratch"/*.csv "${2:-$here}"
