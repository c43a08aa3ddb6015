#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

test_a_query_needs_no_file_and_makes_none() {
    prints $'ruleset,value,depth\ncentre-closed,draw,\ncentre-open,win,9' \
        morris sql 'SELECT ruleset, value, depth FROM rulesets' --format csv
    same "$(ls)" ""
}

test_a_misspelt_name_gets_a_suggestion() {
    refused "did you mean 'positions'?" morris sql 'SELECT * FROM postions'
    refused "did you mean 'depth'?" morris sql 'SELECT p.dpeth FROM positions AS p'
}

run_tests "$@"
