/* Asks for another game, which starts once both have asked. */
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    Seat *seat = exchange->seat;
    if (!table_is_over(seat->table))
        return refuse_with(&exchange->response, HTTP_CONFLICT, error, "the game is not over yet");
    if (!seat_opposite(seat)->wants_rematch)
        seat->wants_rematch = true;
    else if (!table_restart(seat->table, error))
        return false;
    return exchange_show_table(exchange, seat, error);
}

const Route route_rematch = {"POST", "/api/tables/CODE/rematch", ROUTE_SEAT, {NULL}, answer};
