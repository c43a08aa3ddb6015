/* The routes. Each is a file in web/routes, and has a line in the table of site.c. */
#pragma once

#include "web/site.h"

typedef enum {
    ROUTE_FILE,     /* a page, which reads its own parameters in the browser */
    ROUTE_RULES,    /* needs no more than the rules */
    ROUTE_QUESTION, /* is given a tablebase */
    ROUTE_LOBBY,    /* runs under the lobby's lock */
    ROUTE_SEAT,     /* the same, and is given the seat whose secret was sent */
} RouteKind;

struct Route {
    const char *method;
    const char *path; /* CODE stands for a table's; NULL for the route that takes what is left */
    RouteKind kind;
    const char *parameters[MAX_PARAMETERS];
    /* Fills the response. If it fails, the error becomes the response. */
    bool (*answer)(Exchange *exchange, Error *error);
};

extern const Route route_rulesets, route_rules, route_game, route_sheet;
extern const Route route_position, route_explain, route_review, route_engine;
extern const Route route_openings, route_compare, route_histogram, route_puzzles;
extern const Route route_open, route_join, route_events, route_move, route_chat, route_resign,
    route_rematch;
extern const Route route_file;

/* The parameters that exchange_replay() reads. */
#define GAME_PARAMETERS "rules", "position", "moves"

/* NULL if it was not given, or is empty. */
static inline const char *exchange_value(const Exchange *exchange, const char *name) {
    return parsed_value(&exchange->parsed, name);
}

/* Both leave the last argument but one as it is if the parameter was not given. */
bool exchange_choice(const Exchange *exchange, const char *name, const char *const *choices,
                     int *choice, Error *error);
bool exchange_integer(const Exchange *exchange, const char *name, int64_t least, int64_t most,
                      int64_t *number, Error *error);

/* Plays `moves` from `position`. The record must be cleared, even if this fails. */
bool exchange_replay(const Exchange *exchange, Record *record, Error *error);

/* Answers with the table as `seat` sees it, and tells its streams of the change. */
bool exchange_show_table(Exchange *exchange, const Seat *seat, Error *error);

/* Answers with what a new player must keep: the code and the seat's secret. */
bool exchange_show_ticket(Exchange *exchange, const Seat *seat, Error *error);
