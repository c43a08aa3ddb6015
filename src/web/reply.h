/* Hands a response to libmicrohttpd, with the headers that every answer carries. */
#pragma once

#include "web/stream.h"

#include <microhttpd.h>

/* Takes over the response's body or stream. With `closes`, the connection is not kept alive. */
enum MHD_Result reply_send(struct MHD_Connection *connection, Response *response, bool closes);

/* Suspends and resumes the connection. */
Sleeper reply_sleeper(struct MHD_Connection *connection);
