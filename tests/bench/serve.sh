#!/usr/bin/env bash
# The server under load, from this machine only: questions against a static page, and many tables.
source "$(dirname "$0")/common.sh"

for tool in wrk node; do
    type -P "$tool" >/dev/null || {
        echo "this benchmark needs $tool" >&2
        exit 2
    }
done

SECONDS_EACH=${SECONDS_EACH:-3}
server=

clean_up() {
    [[ -z $server ]] || kill -INT "$server"
    wait
    server=
}

start_server() {
    mkfifo address
    morris serve --port 0 >address &
    server=$!
    read -r origin <address
    rm address
}

# The server's CPU time so far, in clock ticks.
ticks() {
    awk '{ print $14 + $15 }' "/proc/$server/stat"
}

# load FILE: asks for its lines in turn. Sets $rate a second, and $cpu in microseconds a request.
load() {
    local before summary requests seconds faults
    before=$(ticks)
    summary=$(TARGETS=$1 wrk --threads 1 --connections 32 --duration "${SECONDS_EACH}s" \
        --script "$ROOT/tests/bench/serve_targets.lua" "$origin" | tail -n 1)
    read -r requests seconds faults <<<"$summary"
    if ((faults > 0)); then
        echo "$faults requests of $1 failed" >&2
        exit 2
    fi
    rate=$(jq -n "$requests / $seconds | floor")
    cpu=$(jq -n "($(ticks) - $before) * 1e6 / $(getconf CLK_TCK) / $requests | round")
}

# against_page NAME RULESET: up to 50,000 of its positions in turn, against the explorer's page.
against_page() {
    morris sql --rules "$2" --format csv "SELECT '/api/position?rules=$2&position=' || position
        FROM positions WHERE depth IS NOT 0 LIMIT 50000" | tail -n +2 >positions
    start_server
    load page
    local page_rate=$rate page_cpu=$cpu
    load positions
    clean_up
    judge "$1" "$(jq -n "$rate / $page_rate")" '>=' 0.2 x \
        "$rate against $page_rate a second, CPU $cpu against $page_cpu µs"
}

echo / >page
against_page "/api/position from memory, against a page" centre-closed
# More answers than the server remembers, so that each is worked out.
against_page "/api/position never repeated, against a page" picaria-13
morris solve &>/dev/null
against_page "/api/position from a file, against a page" centre-closed

figures=$(timeout 120 node "$ROOT/tests/bench/serve_tables.js" 200)
judge "200 tables, peak memory" "$(jq .megabytes <<<"$figures")" '<=' 100 ' MB' \
    "$(jq -r '"\(.moves) moves and \(.messages) messages in \(.seconds) s"' <<<"$figures")"
judge "200 tables, moves and messages lost" "$(jq .lost <<<"$figures")" '<=' 0 ''
