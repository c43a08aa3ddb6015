#include "web/reply.h"

#include <stdlib.h>

enum { STREAM_BLOCK_SIZE = 1024 };

static const char content_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

static void suspend(void *connection) {
    MHD_suspend_connection(connection);
}

static void resume(void *connection) {
    MHD_resume_connection(connection);
}

Sleeper reply_sleeper(struct MHD_Connection *connection) {
    return (Sleeper){suspend, resume, connection};
}

static ssize_t read_events(void *stream, uint64_t offset, char *buffer, size_t size) {
    (void)offset;
    ssize_t written = stream_read(stream, buffer, size);
    return written == STREAM_ENDED ? MHD_CONTENT_READER_END_OF_STREAM : written;
}

static void close_events(void *stream) {
    stream_close(stream);
}

static struct MHD_Response *take_body(struct MHD_Connection *connection, Response *response) {
    struct MHD_Response *reply;
    if (response->stream) {
        stream_set_sleeper(response->stream, reply_sleeper(connection));
        reply = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_events,
                                                  response->stream, close_events);
    } else {
        reply = MHD_create_response_from_buffer_with_free_callback(
            response->size, (void *)response->body, response->allocated ? free : NULL);
    }
    if (reply) {
        response->stream = NULL;
        response->allocated = NULL;
    }
    return reply;
}

enum MHD_Result reply_send(struct MHD_Connection *connection, Response *response, bool closes) {
    char seconds[sizeof "-2147483648"] = "";
    if (response->retry_after)
        snprintf(seconds, sizeof seconds, "%d", response->retry_after);
    const char *const headers[][2] = {
        {"Content-Type", response->type},
        {"Content-Security-Policy", content_policy},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
        {"Content-Disposition", response->disposition},
        {"Allow", response->allow},
        {"Retry-After", *seconds ? seconds : NULL},
        {"X-Accel-Buffering", response->stream ? "no" : NULL}, /* for nginx */
        {"Connection", closes ? "close" : NULL},
    };
    struct MHD_Response *reply = take_body(connection, response);
    if (!reply)
        return MHD_NO;
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(headers); i++)
        ok = !headers[i][1] || MHD_add_response_header(reply, headers[i][0], headers[i][1]);
    ok = ok && MHD_queue_response(connection, response->status, reply);
    MHD_destroy_response(reply);
    return ok ? MHD_YES : MHD_NO;
}
