/* The whole site without its sockets: a request in, and a response out.
 *
 *     Exchange exchange = {.site = site, .request = ...};
 *     if (exchange_route(&exchange))
 *         exchange_answer(&exchange);
 *     ... exchange.response ...
 *     exchange_clear(&exchange);
 *
 * Any thread may route and answer, except that questions are answered by one at a time. */
#pragma once

#include "web/cabinet.h"
#include "web/lobby.h"

typedef struct {
    Hosts hosts;
    Menu menu;
    Cabinet *cabinet;
    Lobby lobby;
} Site;

/* The texts of both arguments must outlive the site. */
Site *site_open(Source source, Hosts hosts, Error *error);

/* Every exchange and stream must have been cleared or closed. */
void site_close(Site *site);

typedef struct Route Route;

typedef struct {
    Site *site;
    Request request;
    Response response;
    const Route *route;
    Parsed parsed;
    char code[CODE_LENGTH + 1]; /* of the table that the path names */
    const Offer *offer;         /* the game that `rules` names, or the default */
    Tablebase *tablebase;       /* the same game's, in a question */
    Seat *seat;                 /* in a seat's route */
} Exchange;

/* Guards and parses the request, and finds its route. If false, the response is the refusal. */
bool exchange_route(Exchange *exchange);

/* Whether the routed request needs a tablebase, and so may take a while. */
bool exchange_is_question(const Exchange *exchange);

void exchange_answer(Exchange *exchange);

void exchange_clear(Exchange *exchange);
