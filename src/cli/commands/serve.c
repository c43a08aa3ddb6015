#include "cli/call.h"
#include "web/server.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_PORT = 8333, HIGHEST_PORT = 65535 };

static const Option option_port = {
    .name = "port", .value = "N", .help = "the port, 8333 by default; 0 picks a free one"};
static const Option option_host = {
    .name = "host",
    .value = "ADDRESS",
    .help = "where to listen, 127.0.0.1 by default; 0.0.0.0 opens it to the network"};
static const Option option_allow_host = {
    .name = "allow-host",
    .value = "NAME",
    .help = "a name by which browsers or a proxy may call the server; may be repeated"};

static bool check_names(Strings names, Error *error) {
    for (int i = 0; i < names.count; i++)
        if (!*names.items[i] || strpbrk(names.items[i], ":/* "))
            return refuse(error, "--allow-host takes a bare name such as morris.example, not '%s'",
                          names.items[i]);
    return true;
}

static bool announce(const Listener *listener, Error *error) {
    const char *address = listener->address.text;
    printf(strchr(address, ':') ? "http://[%s]:%d\n" : "http://%s:%d\n", address, listener->port);
    if (fflush(stdout) != 0)
        return fail_system(error, "cannot write the address");
    if (strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0)
        fprintf(stderr, "Friends on your network open this machine's own address, at port %d.\n",
                listener->port);
    if (isatty(STDERR_FILENO))
        fputs("Open the address in a browser. Ctrl-C stops the server.\n", stderr);
    return true;
}

static bool serve(Site *site, const Listener *listener, Error *error) {
    /* Blocked before the threads start, so that only sigtimedwait() receives them. */
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);

    Server *server = server_start(site, listener, error);
    bool ok = server && announce(listener, error);
    while (ok && sigtimedwait(&stops, NULL, &(struct timespec){.tv_sec = 1}) < 0)
        server_tick(server);
    server_stop(server);
    return ok;
}

static bool run(const Call *call, Error *error) {
    const char *host = call_value(call, &option_host);
    Strings names = call_values(call, &option_allow_host);
    Hosts hosts = {host ? host : "127.0.0.1", .names = names.items, .name_count = names.count};
    int64_t port = DEFAULT_PORT;
    if (!call_integer(call, &option_port, 0, HIGHEST_PORT, &port, error) ||
        !check_names(names, error))
        return false;
    Listener listener;
    Site *site = site_open(call_source(call), hosts, error);
    bool ok = site && listener_open(&listener, hosts.listening, (int)port, error);
    if (ok) {
        site->hosts.loopback_only = address_is_loopback(listener.address.text);
        ok = serve(site, &listener, error);
    }
    site_close(site);
    return ok;
}

const Command command_serve = {
    .name = "serve",
    .place = 120,
    .arguments = "",
    .summary = "explore, play the engine and play a friend in a browser",
    .description =
        "Serves the explorer, the games and the HTTP API, and prints their address. It\n"
        "offers the built-in games, those in the database, and the one that --rules and\n"
        "--set name, which comes first. It runs until Ctrl-C.",
    .examples = "morris serve\n"
                "morris serve --rules my-game.ini --port 0\n"
                "morris serve --host 0.0.0.0\n",
    .options = {&option_port, &option_host, &option_allow_host, SOURCE_OPTIONS},
    .run = run,
};
