/* The site on a socket. One thread tends every connection, and a worker answers the questions.
 * The caller ignores SIGPIPE. */
#pragma once

#include "web/listener.h"
#include "web/site.h"

typedef struct Server Server;

/* It takes over the listener's socket, also when it fails. The site must outlive it. */
Server *server_start(Site *site, const Listener *listener, Error *error);

/* To be called about once a second, for heartbeats and expiry. */
void server_tick(Server *server);

/* Closes the tables, ends their streams, and frees the server. */
void server_stop(Server *server);
