#include "web/server.h"

#include "web/reply.h"
#include "web/worker.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    /* At its own limit the library leaves callers waiting, so some are let in to be told why. */
    SPARE_CONNECTIONS = 200,
    SPARE_FILES = 100,
    /* A chunked body can be refused only at its end. Past this, the connection is dropped. */
    MAX_DISCARDED_SIZE = 16 * MAX_BODY_SIZE,
};

struct Server {
    Site *site;
    Worker *worker;
    struct MHD_Daemon *daemon;
    int connections, connection_limit;
};

/* One request, from its first line until its response has gone. */
typedef struct {
    Exchange exchange;
    Job job;
    enum { STAGE_HEADERS, STAGE_BODY, STAGE_ANSWERED } stage;
    AddressText peer;
    char body[MAX_BODY_SIZE];
    char target[];
} Visit;

static Instant clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Instant)now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static void *begin_visit(void *context, const char *target, struct MHD_Connection *connection) {
    const Server *server = context;
    Visit *visit = malloc(sizeof *visit + strlen(target) + 1);
    if (!visit)
        return NULL;
    memcpy(visit->target, target, strlen(target) + 1);
    visit->peer = address_text(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    visit->exchange = (Exchange){
        .site = server->site,
        .request = {.target = visit->target, .body = visit->body, .peer = visit->peer.text}};
    visit->job = (Job){.exchange = &visit->exchange, .sleeper = reply_sleeper(connection)};
    visit->stage = STAGE_HEADERS;
    return visit;
}

static void end_visit(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_RequestTerminationCode how) {
    (void)context, (void)connection, (void)how;
    Visit *visit = *state;
    if (visit)
        exchange_clear(&visit->exchange);
    free(visit);
    *state = NULL;
}

static void count_connection(void *context, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode change) {
    (void)connection;
    Server *server = context;
    server->connections += change == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
    /* Marks a connection that came past the limit; those that were in before it carry on. */
    *state = server->connections > server->connection_limit ? server : NULL;
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result take_headers(const Server *server, struct MHD_Connection *connection,
                                    Visit *visit, const char *method) {
    Request *request = &visit->exchange.request;
    Response *response = &visit->exchange.response;
    request->method = method;
    request->host = header(connection, "Host");
    request->origin = header(connection, "Origin");
    request->content_type = header(connection, "Content-Type");
    request->authorization = header(connection, "Authorization");
    request->last_event_id = header(connection, "Last-Event-ID");
    request->forwarded_for = header(connection, "X-Forwarded-For");
    visit->stage = STAGE_BODY;

    const char *length = header(connection, "Content-Length");
    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context) {
        Error error;
        refuse_with(response, HTTP_UNAVAILABLE, &error,
                    "the server has reached its limit of %s connections",
                    text_count(server->connection_limit).text);
        respond_error(response, &error);
    } else if (length && strtoull(length, NULL, 10) > MAX_BODY_SIZE) {
        request->body_size = MAX_BODY_SIZE + 1;
        exchange_route(&visit->exchange);
    } else {
        return MHD_YES;
    }
    return reply_send(connection, response, true);
}

static enum MHD_Result take_body(Visit *visit, const char *data, size_t *size) {
    size_t *received = &visit->exchange.request.body_size;
    if (*received + *size <= MAX_BODY_SIZE)
        memcpy(visit->body + *received, data, *size);
    *received += *size;
    *size = 0;
    return *received <= MAX_DISCARDED_SIZE ? MHD_YES : MHD_NO;
}

/* Called for the headers, for each piece of the body, at its end, and again after a sleep. */
static enum MHD_Result advance_visit(void *context, struct MHD_Connection *connection,
                                     const char *path, const char *method, const char *version,
                                     const char *data, size_t *size, void **state) {
    (void)path, (void)version;
    const Server *server = context;
    Visit *visit = *state;
    if (!visit)
        return MHD_NO;
    if (visit->stage == STAGE_HEADERS)
        return take_headers(server, connection, visit, method);
    if (*size > 0)
        return take_body(visit, data, size);
    Exchange *exchange = &visit->exchange;
    if (visit->stage == STAGE_BODY) {
        visit->stage = STAGE_ANSWERED;
        exchange->request.now = clock_now();
        bool routed = exchange_route(exchange);
        if (routed && !exchange_is_question(exchange))
            exchange_answer(exchange);
        else if (routed && worker_submit(server->worker, &visit->job))
            return MHD_YES;
    }
    return reply_send(connection, &exchange->response, false);
}

/* Raises the limit on open files, and gives the number of connections that it leaves room for. */
static int make_room_for_connections(void) {
    const rlim_t spare = SPARE_CONNECTIONS + SPARE_FILES, wanted = MAX_CONNECTIONS + spare;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= wanted)
        return MAX_CONNECTIONS;
    struct rlimit raised = {files.rlim_max < wanted ? files.rlim_max : wanted, files.rlim_max};
    rlim_t room = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
    return (int)(room > 2 * spare ? room - spare : room / 2);
}

Server *server_start(Site *site, const Listener *listener, Error *error) {
    Server *server = malloc(sizeof *server);
    if (server)
        *server = (Server){.site = site, .connection_limit = make_room_for_connections()};
    if (!(server || fail_memory(error)) || !(server->worker = worker_start(error))) {
        close(listener->socket);
        free(server);
        return NULL;
    }
    /* clang-format off */
    server->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        advance_visit, server,
        MHD_OPTION_LISTEN_SOCKET, listener->socket,
        MHD_OPTION_URI_LOG_CALLBACK, begin_visit, server,
        MHD_OPTION_NOTIFY_COMPLETED, end_visit, server,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, server,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(server->connection_limit + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)(IDLE_CONNECTION_TIME / SECOND),
        MHD_OPTION_END);
    /* clang-format on */
    if (server->daemon)
        return server;
    fail_system(error, "cannot start the server");
    server_stop(server);
    return NULL;
}

void server_tick(Server *server) {
    lobby_tick(&server->site->lobby, clock_now());
}

/* The library aborts if it is stopped with a connection asleep, so all are woken for good first. */
void server_stop(Server *server) {
    if (!server)
        return;
    lobby_close(&server->site->lobby);
    worker_stop(server->worker);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    worker_free(server->worker);
    free(server);
}
