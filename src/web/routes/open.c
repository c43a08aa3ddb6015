/* Opens a table, and seats whoever opened it. */
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    static const char *const sides[] = {"light", "dark", NULL};
    Site *site = exchange->site;
    int side = LIGHT;
    Table *table = exchange_choice(exchange, "side", sides, &side, error)
                       ? table_new(exchange->offer->game, side, error)
                       : NULL;
    if (!table)
        return false;
    table->opener = guard_visitor(&site->hosts, &exchange->request);
    if (seat_take(&table->seats[0], exchange_value(exchange, "name"), error) &&
        lobby_add(&site->lobby, table, &exchange->response, error))
        return exchange_show_ticket(exchange, &table->seats[0], error);
    table_discard(table);
    return false;
}

const Route route_open = {"POST", "/api/tables", ROUTE_LOBBY, {"rules", "name", "side"}, answer};
