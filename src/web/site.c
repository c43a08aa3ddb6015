#include "web/site.h"

#include "web/route.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Route *const routes[] = {
    &route_position, &route_game,   &route_rulesets, &route_rules,   &route_engine,
    &route_explain,  &route_review, &route_openings, &route_compare, &route_histogram,
    &route_puzzles,  &route_sheet,  &route_open,     &route_join,    &route_events,
    &route_move,     &route_chat,   &route_resign,   &route_rematch, NULL,
};

Site *site_open(Source source, Hosts hosts, Error *error) {
    Site *site = malloc(sizeof *site);
    if (site)
        *site = (Site){.hosts = hosts, .lobby = {.lock = PTHREAD_MUTEX_INITIALIZER}};
    if ((site || fail_memory(error)) && menu_make(&site->menu, source, error) &&
        (site->cabinet = cabinet_open(&site->menu, error)))
        return site;
    site_close(site);
    return NULL;
}

void site_close(Site *site) {
    if (!site)
        return;
    lobby_close(&site->lobby);
    cabinet_close(site->cabinet);
    menu_clear(&site->menu);
    free(site);
}

/* A code of the wrong length is left empty, so that it names no table. */
static bool path_matches(const char *pattern, const char *path, char code[CODE_LENGTH + 1]) {
    const char *slot = strstr(pattern, "CODE");
    if (!slot)
        return strcmp(pattern, path) == 0;
    if (strncmp(pattern, path, slot - pattern) != 0)
        return false;
    path += slot - pattern;
    size_t length = strcspn(path, "/");
    snprintf(code, CODE_LENGTH + 1, "%.*s", length == CODE_LENGTH ? CODE_LENGTH : 0, path);
    return strcmp(slot + strlen("CODE"), path + length) == 0;
}

static bool find_route(Exchange *exchange, Error *error) {
    const Route *route = &route_file;
    for (int i = 0; route == &route_file && routes[i]; i++)
        if (path_matches(routes[i]->path, exchange->parsed.path, exchange->code))
            route = routes[i];
    exchange->route = route;
    const char *method = exchange->request.method;
    bool takes_head = strcmp(route->method, "GET") == 0 && route->kind != ROUTE_SEAT;
    if (strcmp(method, route->method) == 0 || (takes_head && strcmp(method, "HEAD") == 0))
        return true;
    exchange->response.allow = takes_head ? "GET, HEAD" : route->method;
    return refuse_with(&exchange->response, HTTP_WRONG_METHOD, error,
                       "this address takes %s, not %.20s", route->method, method);
}

static bool read_parameters(Exchange *exchange, Error *error) {
    return request_read_parameters(&exchange->request, exchange->route->parameters,
                                   &exchange->parsed, error) &&
           (exchange->offer =
                menu_find(&exchange->site->menu, exchange_value(exchange, "rules"), error));
}

bool exchange_route(Exchange *exchange) {
    Error error = {0};
    exchange->response.status = HTTP_OK;
    bool ok =
        guard_request(&exchange->site->hosts, &exchange->request, &exchange->response, &error) &&
        request_read_path(&exchange->request, &exchange->parsed, &error) &&
        find_route(exchange, &error) &&
        (exchange->route->kind == ROUTE_FILE || read_parameters(exchange, &error));
    if (!ok)
        respond_error(&exchange->response, &error);
    return ok;
}

bool exchange_is_question(const Exchange *exchange) {
    return exchange->route->kind == ROUTE_QUESTION;
}

/* A wrong secret gets the same answer as a wrong code, so that it does not help to guess codes. */
static bool find_seat(Exchange *exchange, Error *error) {
    static const char scheme[] = "Bearer ";
    const char *header = exchange->request.authorization;
    const char *secret = header && strncasecmp(header, scheme, strlen(scheme)) == 0
                             ? header + strlen(scheme)
                             : exchange_value(exchange, "secret");
    Table *table = secret ? lobby_table(&exchange->site->lobby, exchange->code) : NULL;
    for (int i = 0; table && i < 2; i++)
        if (seat_has_secret(&table->seats[i], secret))
            exchange->seat = &table->seats[i];
    if (!exchange->seat)
        return refuse_with(&exchange->response, HTTP_FORBIDDEN, error,
                           "you have no seat at this table; it may have expired");
    exchange->seat->table->last_presence = exchange->request.now;
    if (strcmp(exchange->route->method, "POST") == 0)
        exchange->seat->table->last_act = exchange->request.now;
    return true;
}

static bool answer_in_lobby(Exchange *exchange, Error *error) {
    lobby_lock(&exchange->site->lobby);
    bool ok = (exchange->route->kind != ROUTE_SEAT || find_seat(exchange, error)) &&
              exchange->route->answer(exchange, error);
    lobby_unlock(&exchange->site->lobby);
    return ok;
}

static bool answer_question(Exchange *exchange, Error *error) {
    Cabinet *cabinet = exchange->site->cabinet;
    exchange->tablebase = cabinet_take(cabinet, exchange->offer, exchange->request.now, error);
    bool ok = exchange->tablebase && exchange->route->answer(exchange, error);
    cabinet_put_back(cabinet);
    return ok;
}

void exchange_answer(Exchange *exchange) {
    Error error = {0};
    RouteKind kind = exchange->route->kind;
    bool ok = kind == ROUTE_QUESTION ? answer_question(exchange, &error)
              : kind == ROUTE_LOBBY || kind == ROUTE_SEAT
                  ? answer_in_lobby(exchange, &error)
                  : exchange->route->answer(exchange, &error);
    if (!ok)
        respond_error(&exchange->response, &error);
}

void exchange_clear(Exchange *exchange) {
    response_clear(&exchange->response);
    parsed_clear(&exchange->parsed);
}
