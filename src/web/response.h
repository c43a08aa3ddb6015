/* What a route answers: a body in memory, or a stream of events. */
#pragma once

#include "base/text.h"

#include <jansson.h>

#define TYPE_JSON "application/json"
#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_CSV "text/csv; charset=utf-8"
#define TYPE_SVG "image/svg+xml"

enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_BODY_TOO_LARGE = 413,
    HTTP_TARGET_TOO_LONG = 414,
    HTTP_WRONG_TYPE = 415,
    HTTP_TOO_MANY = 429,
    HTTP_FAILED = 500,
    HTTP_UNAVAILABLE = 503,
};

typedef struct Stream Stream;

typedef struct {
    int status;
    const char *type, *body;
    size_t size;
    char *allocated; /* the body, unless it is constant */
    Stream *stream;  /* in place of a body */
    const char *allow, *disposition;
    int retry_after; /* seconds */
} Response;

/* Takes over `text`, and is false if that is NULL. */
bool respond_text(Response *response, const char *type, char *text);

/* Takes over `json`. NULL, as a failed json_pack() gives, means that memory ran out. */
bool respond_json(Response *response, json_t *json, Error *error);

/* Closes the buffer, and makes its text the body if `ok`. */
bool respond_buffer(Response *response, const char *type, TextBuffer *buffer, bool ok,
                    Error *error);

/* {"error": MESSAGE}, with the status that was chosen, or else the one that fits the fault. */
void respond_error(Response *response, const Error *error);

/* As refuse(), with a status other than 400. */
#define refuse_with(response, code, error, ...)                                                    \
    ((response)->status = (code), refuse(error, __VA_ARGS__))

/* Frees the body, and closes the stream. */
void response_clear(Response *response);
