#!/usr/bin/env bash
# The commands that were written for rows give the same answers from a packed file.
source "$(dirname "$0")/../support/e2e.sh"

both_storages() {
    exits 0 morris solve "$@" --db rows.db --storage rows
    exits 0 morris solve "$@" --db packed.db --storage packed
}

agree() {
    exits 0 morris "$@" --db rows.db
    prints "$out" morris "$@" --db packed.db
}

test_openings_and_comparisons_agree() {
    both_storages centre-open centre-closed
    agree openings --plies 3 --rules centre-open
    agree compare --plies 2 --format csv
    exits 0 morris compare --db packed.db
    contains "$out" "1 differs in value" "Closing the centre matters"
    lacks "$out" "reaches"
    exits 0 morris compare --positions --db packed.db --format json
    same "$(jq -c 'map([.position, .reachable_a])' <<<"$out")" '[[".........:L",null]]'
}

test_a_game_with_captures_counts_every_position() {
    local game=centre-open+on_row=capture+men=4
    both_storages "$game" "$game+fly_at=3"
    local common
    common=$(sqlite3 rows.db "SELECT printf('%,d', count(*) / 2) FROM positions")
    for file in rows.db packed.db; do
        exits 0 morris compare "$game" --set fly_at=3 --db "$file"
        contains "$out" "Of the $common positions"
    done
}

test_exports_agree() {
    both_storages tsoro shisima
    local table
    for table in rulesets points openings histogram; do
        agree export "$table"
    done
    for table in moves classes; do
        same "$(morris export "$table" --db packed.db --rules tsoro | sort)" \
            "$(morris export "$table" --db rows.db --rules tsoro | sort)"
    done
}

test_the_huge_tables_are_exported_only_by_name() {
    exits 0 morris solve tsoro --storage packed --db packed.db
    exits 0 morris export --db packed.db --out tables
    same "$(cd tables && echo *)" "histogram.csv openings.csv points.csv rulesets.csv"
    contains "$err" "only when named"
    exits 0 morris export positions --db packed.db --out tables
    same "$(wc -l <tables/positions.csv)" 816
}

run_tests "$@"
