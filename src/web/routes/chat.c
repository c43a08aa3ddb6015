/* Says something at a table. */
#include "web/route.h"
#include "web/stream.h"

static bool answer(Exchange *exchange, Error *error) {
    Seat *seat = exchange->seat;
    Response *response = &exchange->response;
    Instant now = exchange->request.now;
    const char *text = exchange_value(exchange, "text");
    response->retry_after = allowance_wait(seat->messages, MESSAGE_BURST, MESSAGE_INTERVAL, now);
    if (response->retry_after)
        return refuse_with(response, HTTP_TOO_MANY, error, "too many messages; wait a second");
    if (!table_add_message(seat, text ? text : "", error))
        return false;
    allowance_spend(&seat->messages, MESSAGE_INTERVAL, now);
    streams_wake(seat->table);
    return respond_json(response,
                        json_pack("{sI}", "number", (json_int_t)seat->table->message_count), error);
}

const Route route_chat = {"POST", "/api/tables/CODE/chat", ROUTE_SEAT, {"text"}, answer};
