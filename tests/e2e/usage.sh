#!/usr/bin/env bash
source "$(dirname "$0")/../support/e2e.sh"

commands() {
    morris help | awk '/^  [a-z]/ {print $1}'
}

test_help_fits_a_terminal_and_is_documented() {
    local command
    for command in "" $(commands); do
        exits 0 morris help ${command:+"$command"}
        contains "$out" "Usage: morris $command"
        same "$(awk 'length > 100' <<<"$out")" ""
        prints "$out" morris ${command:+"$command"} --help
        contains "$(<"$ROOT/docs/commands.md")" "\`$command"
    done
    exits 0 morris --version
    [[ $out =~ ^morris\ [0-9.]+$ ]] || fail "$out"
    exits 2 morris
    contains "$err" "Usage:"
}

test_a_wrong_call_gets_one_sentence() {
    refused "did you mean 'compare'?" morris compair
    refused "options follow the command" morris --db x compare
    refused "did you mean '--plies'?" morris openings --plys 2
    refused "has no option --form" morris openings --form csv
    refused "has no option -x" morris openings -x
    refused "--plies needs a value" morris openings --plies
    refused "--positions takes no value" morris compare --positions=1
    refused "did you mean 'json'?" morris openings --format jsno
    refused "did not expect 'achi'" morris openings achi
    refused "did you mean 'achi'?" morris openings --rules achy
    refused "did you mean 'fly_at'?" morris openings --set flyat=3
    refused "unknown command '?[2J?x'" morris $'\033[2J\nx'
    same "$(ls -A)" ""
}

test_options_and_arguments_mix() {
    exits 0 morris position --format=JSON ----L---- --rules centre-open
    same "$(jq -r .position <<<"$out")" ....L....:D
    prints $'1\n1' morris sql --format csv -- $'--x\nSELECT 1'
}

run_tests "$@"
