#include "web/response.h"

#include "web/stream.h"

#include <stdlib.h>
#include <string.h>

bool respond_text(Response *response, const char *type, char *text) {
    if (!text)
        return false;
    free(response->allocated);
    response->body = response->allocated = text;
    response->size = strlen(text);
    response->type = type;
    return true;
}

bool respond_json(Response *response, json_t *json, Error *error) {
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return respond_text(response, TYPE_JSON, text) || fail_memory(error);
}

bool respond_buffer(Response *response, const char *type, TextBuffer *buffer, bool ok,
                    Error *error) {
    if (ok)
        return respond_text(response, type, text_buffer_close(buffer, error));
    free(text_buffer_close(buffer, &(Error){0}));
    return false;
}

void respond_error(Response *response, const Error *error) {
    static const char no_memory[] = "{\"error\":\"out of memory\"}";
    if (response->status < HTTP_BAD_REQUEST)
        response->status = error->fault == FAULT_INPUT ? HTTP_BAD_REQUEST : HTTP_FAILED;
    response->disposition = NULL;
    if (respond_json(response, json_pack("{ss}", "error", error->message), &(Error){0}))
        return;
    response_clear(response);
    *response = (Response){
        .status = HTTP_FAILED, .type = TYPE_JSON, .body = no_memory, .size = sizeof no_memory - 1};
}

void response_clear(Response *response) {
    free(response->allocated);
    stream_close(response->stream);
    *response = (Response){0};
}
