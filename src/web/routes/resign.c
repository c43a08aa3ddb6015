/* Gives up the game at a table. */
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    const Seat *seat = exchange->seat;
    if (!table_check_playing(seat->table, &exchange->response, error))
        return false;
    seat->table->resigned = seat;
    return exchange_show_table(exchange, seat, error);
}

const Route route_resign = {"POST", "/api/tables/CODE/resign", ROUTE_SEAT, {NULL}, answer};
