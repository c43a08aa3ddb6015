#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

ANSWERS=value,depth,class,best_move,error
CLEAN="pupil,position,$ANSWERS
Zoë,.......L.:D,win,7,.......L.:D,b2,
\"Lee, Jo\",LLLDD....:D,loss,0,....DDLLL:D,,"

# look TEXT [OPTION...]: looks up a file written with printf's escapes.
look() {
    printf '%b' "$1" >in.csv
    morris lookup in.csv "${@:2}"
}

test_columns_and_order_are_kept() {
    prints "$CLEAN" look 'pupil,position\nZoë,.......L.:D\n"Lee, Jo",LLLDD....:D\n'
    prints "$CLEAN" morris lookup - <in.csv
    same "$(morris lookup in.csv --format json | jq -c '.[0] | [.pupil, .depth, .error]')" '["Zoë",7,null]'
}

test_a_file_as_spreadsheets_save_it_gives_the_same() {
    local text
    for text in '\xef\xbb\xbfpupil,position\r\nZoë,.......L.:D\r\n"Lee, Jo",LLLDD....:D' \
        'pupil;position\rZoë;.......L.:D\rLee, Jo;LLLDD....:D\r' \
        'pupil\tposition\nZoë\t.......L.:D\nLee, Jo\tLLLDD....:D\n' \
        'sep=;\nClass 4, "spring";\n;\npupil;position\n\nZoë;.......L.:D;;\n;\nLee, Jo;LLLDD....:D\n;\n' \
        'Position,\n\n"pupil", "position"\n"Zoë" , .......L.:D \n"Lee, Jo","LLLDD....:D"\n'; do
        prints "$CLEAN" look "$text"
    done
    prints "POSITION,$ANSWERS"$'\n…/…/.x.,win,7,.......L.:D,b2,' look 'POSITION\n…/…/.x.\n'
}

test_a_bare_list_needs_no_header() {
    prints "position,$ANSWERS"$'\n.........,draw,,.........:L,a1,\n.......L.,win,7,.......L.:D,b2,' \
        look '\n.........\r\n\r\n.......L.'
    prints ",position,$ANSWERS"$'\n,.........,draw,,.........:L,a1,' look ';.........\n'
    prints "board,n,$ANSWERS"$'\n.........,1,draw,,.........:L,a1,' look 'board,n\n.........,1' --column Board
}

test_users_text_stays_text() {
    exits 0 look 'position,note\n----L----,=1+1\n.........,"two\nlines"\n.........,5" board\n'
    contains "$out" "'----L----,'=1+1,loss,8" $'"two\nlines",draw' '"5"" board",draw'
    echo "$out" >once.csv
    prints "$out" morris lookup once.csv
}

test_the_ruleset_column_is_honoured() {
    printf 'extends = centre-open\nmen = 4\n' >mine.ini
    exits 1 look 'Ruleset,position\nCentre-Open,.........\n,.........\nmine,.........\nachi+men=3,.........
tic-tac-to,.........\nmine.ini,.........\n' --rules mine.ini
    same "$(cut -d, -f3,4 <<<"$out" | xargs)" "value,depth win,9 win,11 win,11 win,9 , ,"
    contains "$out" "did you mean 'tic-tac-toe'" "cannot name a rule file"
}

test_more_rulesets_than_are_kept_open() {
    local spaces
    {
        echo ruleset,position
        for spaces in {1..70}; do
            echo "tic-tac-toe+title=$spaces,........."
        done
        printf '%s\n' centre-open,......... tic-tac-toe+title=1,.........
    } >many.csv
    same "$(morris lookup many.csv | cut -d, -f3 | uniq -c | xargs)" "1 value 70 draw 1 win 1 draw"
}

test_old_answers_are_replaced_where_they_stand() {
    prints $'error,best_move,position,value,depth,class\n,a1,.........,draw,,.........:L' \
        look 'error,Best Move,position,VALUE\nstale,b2,.........,win\n'
}

test_exports_can_be_fed_back() {
    morris solve >/dev/null
    morris export positions >positions.csv
    morris lookup positions.csv >answered.csv
    same "$(cut -d, -f1-16 answered.csv | cksum)" "$(cksum <positions.csv)"
    same "$(cut -d, -f1,2,17 answered.csv | tail -n +2 | grep -v ',$' | sort | cksum)" \
        "$(sqlite3 -separator , morris.db 'SELECT ruleset, position, move FROM moves WHERE rank = 1' | sort | cksum)"
    morris export classes >classes.csv
    same "$(morris lookup classes.csv | cut -d, -f1-12 | cksum)" "$(cksum <classes.csv)"
}

test_a_bad_row_gets_its_reason_and_the_rest_their_answers() {
    exits 1 look 'n,position\n1,LLLL.....\n2,.........\n3\n4,.........,extra\n5,LD.LD..LD\n'
    contains "$out" "Light has 4 men" $'\n2,.........,draw,' "3,,,,,,the position is empty" \
        "more cells than the header, from 'extra'" "add :L or :D"
    contains "$err" "no answer for 4 of 5 rows, first at line 2"
}

test_an_unsolved_position_is_never_a_draw() {
    exits 1 look '........................:L:9:9\nDD...................LLL:D:0:0\n' --rules nine-mens
    contains "$out" ":L:9:9,,,........................:L:9:9,,not solved" ":D:0:0,loss,0,"
}

test_a_file_that_cannot_be_read_is_refused() {
    refused "it is empty" look '\n,,\n'
    refused "no column named 'position'" look 'a,b\n1,2\n'
    refused "no column named 'fen'" look 'position\n' --column fen
    refused "2 columns named 'position'" look 'position,Position\n'
    refused "line 2 is not UTF-8" look 'position,n\n.........,caf\xe9\n'
    refused "line 1 is not UTF-8" look '\xff\xfep\x00o\x00'
    refused "line 3 opens a quote" look 'position,n\r\n\r\n.........,"open\r\n.........,2\r\n'
    refused "line 2 opens a quote" look 'position,n\n.........,"open\n.........,"shut"\n.........,3\n'
    refused "cannot read none.csv" morris lookup none.csv
    refused "cannot read ." morris lookup .
    refused "none.db" look 'ruleset,position\nachi,.........\n' --db none.db
    refused "did you mean" look 'ruleset,position\nachi,.........\n' --rules acho
}

test_limits_are_named() {
    { printf 'position,n\n.........,"' && head -c 1100000 /dev/zero | tr '\0' x; } >long.csv
    exits 2 morris lookup long.csv
    contains "$err" "line 2 is longer than the limit of 1024 KiB"
    { printf position && head -c 20000 /dev/zero | tr '\0' ,; } >wide.csv
    exits 2 morris lookup wide.csv
    contains "$err" "limit of 16384 columns"
}

test_a_full_disk_is_an_error() {
    echo ......... >in.csv
    exits 1 bash -c 'morris lookup in.csv >/dev/full'
    contains "$err" "No space left"
}

run_tests "$@"
