/* Takes a table's free seat. This is all that a code is good for. */
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    Site *site = exchange->site;
    Response *response = &exchange->response;
    Instant now = exchange->request.now;
    Visitor visitor = guard_visitor(&site->hosts, &exchange->request);
    Allowance *guesses = lobby_guesses(&site->lobby, &visitor);
    if ((response->retry_after = allowance_wait(*guesses, GUESS_BURST, GUESS_INTERVAL, now)))
        return refuse_with(response, HTTP_TOO_MANY, error, "too many wrong codes; try again in %s",
                           text_plural(response->retry_after, "second", "seconds").text);

    Table *table = lobby_table(&site->lobby, exchange->code);
    if (table && !seat_is_taken(&table->seats[1]))
        return seat_take(&table->seats[1], exchange_value(exchange, "name"), error) &&
               exchange_show_ticket(exchange, &table->seats[1], error);
    allowance_spend(guesses, GUESS_INTERVAL, now);
    if (table)
        return refuse_with(response, HTTP_CONFLICT, error, "both seats at that table are taken");
    return refuse_with(response, HTTP_NOT_FOUND, error, "no table has that code");
}

const Route route_join = {"POST", "/api/tables/CODE/join", ROUTE_LOBBY, {"name"}, answer};
