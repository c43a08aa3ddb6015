# shellcheck shell=bash
# malom.csv has the classes of some sliding endgames by value, from Gévay and Danner's Malom.

# agrees_with_malom FILE RULESET MAX_MEN: the file's histogram has those figures, for either colour.
agrees_with_malom() {
    local side expected
    expected=$(awk -F, -v name="$2" -v most="$3" '$1 == name && $2 <= most && $3 <= most' \
        "$ROOT/tests/support/malom.csv" | sort)
    for side in light dark; do
        diff <(echo "$expected") <(sqlite3 -csv "$1" "
            SELECT ruleset, iif(to_move = 'light', light_men, dark_men) AS mover,
                   iif(to_move = 'light', dark_men, light_men) AS other,
                   sum(classes * (value = 'win')), sum(classes * (value = 'draw')),
                   sum(classes * (value = 'loss')), max(depth)
            FROM histogram WHERE ruleset = '$2' AND to_move = '$side' AND dark_hand = 0
            GROUP BY mover, other" | grep -F -f <(cut -d, -f1-3 <<<"$expected") | sort) || return
    done
}
