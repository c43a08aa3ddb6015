#include "query/saved_query.h"

#include "base/suggestion.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Copies up to any of `stops`, and returns what follows, after its spaces. */
static const char *take(const char *at, const char *stops, char *word, size_t size) {
    size_t length = strcspn(at, stops);
    snprintf(word, size, "%.*s", (int)length, at);
    return at + length + strspn(at + length, " ");
}

static void read_parameter(const char *at, QueryParameter *parameter) {
    at = take(at, " \n", parameter->name, sizeof parameter->name);
    if (*at == '=')
        at = take(at + strspn(at, "= "), " \n", parameter->fallback, sizeof parameter->fallback);
    take(at, "\n", parameter->help, sizeof parameter->help);
}

bool saved_query_next(SavedQuery *query) {
    static const char mark[] = "\n-- :";
    const Embedded *file = embedded_next("sql", query->file);
    if (!file)
        return false;
    *query = (SavedQuery){.text = file->text, .file = file};
    embedded_stem(file, query->name);
    take(file->text + strspn(file->text, "- "), "\n", query->question, sizeof query->question);
    for (const char *at = file->text;
         query->parameter_count < MAX_QUERY_PARAMETERS && (at = strstr(at, mark));) {
        at += strlen(mark);
        read_parameter(at, &query->parameters[query->parameter_count++]);
    }
    return true;
}

bool saved_query_find(const char *name, SavedQuery *query, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (*query = (SavedQuery){0}; saved_query_next(query);) {
        size_t length = strlen(query->name);
        if (strncasecmp(name, query->name, length) == 0 &&
            (!name[length] || strcasecmp(name + length, ".sql") == 0))
            return true;
        suggestion_offer(&suggestion, query->name);
    }
    return refuse(error, "there is no saved query '%.40s'%s", name,
                  suggestion.hint[0] ? suggestion.hint : "; 'morris ask' lists them");
}
