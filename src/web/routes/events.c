/* A seat's stream of events. EventSource cannot send a header, so the secret may be a parameter. */
#include "web/route.h"
#include "web/stream.h"

static bool answer(Exchange *exchange, Error *error) {
    const char *last_id = exchange->request.last_event_id;
    int64_t last_message = 0;
    if (last_id && !text_to_integer(last_id, "Last-Event-ID", 0, INT64_MAX, &last_message, error))
        return false;
    Response *response = &exchange->response;
    response->type = "text/event-stream";
    response->stream = stream_open(&exchange->site->lobby, exchange->seat, last_message, error);
    return response->stream != NULL;
}

const Route route_events = {"GET", "/api/tables/CODE/events", ROUTE_SEAT, {"secret"}, answer};
