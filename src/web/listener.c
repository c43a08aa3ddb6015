#include "web/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

AddressText address_text(const struct sockaddr *address) {
    AddressText text = {""};
    if (address->sa_family == AF_INET)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, text.text,
                  sizeof text.text);
    else
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr, text.text,
                  sizeof text.text);
    return text;
}

static bool listen_at(Listener *listener, const struct addrinfo *address) {
    /* Both families keep the port in the same place. */
    struct sockaddr_in6 bound = {0};
    socklen_t size = sizeof bound;
    int fd = listener->socket = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool ok = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
              bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0 &&
              getsockname(fd, (struct sockaddr *)&bound, &size) == 0;
    listener->port = ntohs(bound.sin6_port);
    listener->address = address_text(address->ai_addr);
    return ok;
}

bool listener_open(Listener *listener, const char *host, int port, Error *error) {
    char service[sizeof "65535"];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *found, hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    int status = getaddrinfo(host, service, &hints, &found);
    if (status != 0)
        return refuse(error, "cannot listen on '%s': %s", host, gai_strerror(status));
    bool ok = listen_at(listener, found);
    if (!ok && errno == EADDRINUSE)
        fail(error, "port %d is in use; give another with --port, or 0 for any free one", port);
    else if (!ok)
        fail_system(error, "cannot listen on %s, port %d", host, port);
    if (!ok && listener->socket >= 0)
        close(listener->socket);
    freeaddrinfo(found);
    return ok;
}
