#include "web/request.h"

#include "base/suggestion.h"
#include "base/text.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

static bool decode(char *text, Error *error) {
    size_t size = MHD_http_unescape(text);
    return (strlen(text) == size && text_is_utf8(text, size)) ||
           refuse(error, "the address is not UTF-8 text");
}

bool request_read_path(const Request *request, Parsed *parsed, Error *error) {
    if (!(parsed->query = strdup(request->target)))
        return fail_memory(error);
    parsed->path = strsep(&parsed->query, "?");
    return decode(parsed->path, error);
}

static bool take(Parsed *parsed, const char *name, const char *value, Error *error) {
    for (int i = 0; i < MAX_PARAMETERS && parsed->names[i]; i++) {
        if (strcmp(name, parsed->names[i]) != 0)
            continue;
        if (parsed->values[i])
            return refuse(error, "'%s' is given twice", name);
        parsed->values[i] = value;
        return value || refuse(error, "'%s' must be a string", name);
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < MAX_PARAMETERS && parsed->names[i]; i++)
        suggestion_offer(&suggestion, parsed->names[i]);
    return refuse(error, "this route has no parameter '%.40s'%s", name, suggestion.hint);
}

static bool read_query(Parsed *parsed, Error *error) {
    for (char *plus = parsed->query; plus && (plus = strchr(plus, '+'));)
        *plus = ' ';
    for (char *rest = parsed->query, *value; (value = strsep(&rest, "&"));) {
        char *name = strsep(&value, "=");
        if (*name && !(decode(name, error) && (!value || decode(value, error)) &&
                       take(parsed, name, value ? value : "", error)))
            return false;
    }
    return true;
}

static bool read_body(const Request *request, Parsed *parsed, Error *error) {
    if (request->body_size == 0)
        return true;
    json_error_t fault;
    parsed->body = json_loadb(request->body, request->body_size, JSON_REJECT_DUPLICATES, &fault);
    if (!parsed->body)
        return refuse(error, "the body is not JSON: %s", fault.text);
    if (!json_is_object(parsed->body))
        return refuse(error, "the body must be a JSON object");
    const char *name;
    json_t *value;
    json_object_foreach(parsed->body, name, value) {
        if (!take(parsed, name, json_string_value(value), error))
            return false;
    }
    return true;
}

bool request_read_parameters(const Request *request, const char *const *names, Parsed *parsed,
                             Error *error) {
    parsed->names = names;
    if (strcmp(request->method, "POST") != 0)
        return read_query(parsed, error);
    if (parsed->query && *parsed->query)
        return refuse(error, "a POST takes its parameters in a JSON body, not in the address");
    return read_body(request, parsed, error);
}

const char *parsed_value(const Parsed *parsed, const char *name) {
    for (int i = 0; i < MAX_PARAMETERS && parsed->names[i]; i++)
        if (strcmp(name, parsed->names[i]) == 0)
            return parsed->values[i] && *parsed->values[i] ? parsed->values[i] : NULL;
    return NULL;
}

void parsed_clear(Parsed *parsed) {
    free(parsed->path);
    json_decref(parsed->body);
    *parsed = (Parsed){0};
}
