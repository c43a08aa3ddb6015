#include "web/guard.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

enum { MAX_HOST_NAME = 255, IPV4_START = 12, IPV6_NETWORK_BYTES = 8, LOOPBACK_NETWORK = 127 };

/* An IPv4 address is read as its IPv6 image. */
static bool read_address(const char *text, struct in6_addr *address) {
    *address = (struct in6_addr){.s6_addr = {[IPV4_START - 2] = 0xFF, 0xFF}};
    return inet_pton(AF_INET, text, address->s6_addr + IPV4_START) == 1 ||
           inet_pton(AF_INET6, text, address) == 1;
}

bool address_is_loopback(const char *text) {
    struct in6_addr address;
    return read_address(text, &address) &&
           (IN6_IS_ADDR_LOOPBACK(&address) ||
            (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[IPV4_START] == LOOPBACK_NETWORK));
}

/* From "NAME", "NAME:PORT" or "[ADDRESS]:PORT". */
static bool read_host_name(const char *host, char name[MAX_HOST_NAME + 1]) {
    bool bracketed = *host == '[';
    size_t length = strcspn(host += bracketed, bracketed ? "]" : ":");
    if (length > MAX_HOST_NAME || (bracketed && !host[length]))
        return false;
    memcpy(name, host, length);
    name[length] = '\0';
    const char *port = host + length + bracketed;
    return !*port || (*port == ':' && !port[1 + strspn(port + 1, "0123456789")]);
}

static bool is_our_host(const Hosts *hosts, const char *host) {
    char name[MAX_HOST_NAME + 1];
    if (!read_host_name(host, name))
        return false;
    for (int i = 0; i < hosts->name_count; i++)
        if (strcasecmp(name, hosts->names[i]) == 0)
            return true;
    return strcasecmp(name, "localhost") == 0 || strcasecmp(name, hosts->listening) == 0 ||
           (hosts->loopback_only ? address_is_loopback(name)
                                 : read_address(name, &(struct in6_addr){0}));
}

static bool is_origin_of(const char *origin, const char *scheme, const char *host) {
    size_t length = strlen(scheme);
    return strncmp(origin, scheme, length) == 0 && strcasecmp(origin + length, host) == 0;
}

static bool is_json(const char *type) {
    size_t length = strlen(TYPE_JSON);
    return type && strncasecmp(type, TYPE_JSON, length) == 0 && strchr("; ", type[length]);
}

bool guard_request(const Hosts *hosts, const Request *request, Response *response, Error *error) {
    const char *host = request->host, *origin = request->origin;
    if (!host)
        return refuse(error, "the request has no Host header");
    if (!is_our_host(hosts, host))
        return refuse_with(response, HTTP_FORBIDDEN, error,
                           "this server does not answer to the name '%.80s'; "
                           "'morris serve --allow-host NAME' lets it",
                           host);
    if (origin && !is_origin_of(origin, "http://", host) && !is_origin_of(origin, "https://", host))
        return refuse_with(response, HTTP_FORBIDDEN, error,
                           "requests from another site's pages are refused");
    if (strlen(request->target) > MAX_TARGET_SIZE)
        return refuse_with(response, HTTP_TARGET_TOO_LONG, error,
                           "the address is longer than the limit of %s bytes",
                           text_count(MAX_TARGET_SIZE).text);
    if (request->body_size > MAX_BODY_SIZE)
        return refuse_with(response, HTTP_BODY_TOO_LARGE, error,
                           "the body is larger than the limit of %s bytes",
                           text_count(MAX_BODY_SIZE).text);
    return request->body_size == 0 || is_json(request->content_type) ||
           refuse_with(response, HTTP_WRONG_TYPE, error, "a body must be sent as " TYPE_JSON);
}

Visitor guard_visitor(const Hosts *hosts, const Request *request) {
    const char *text = request->peer;
    if (request->forwarded_for && hosts->name_count > 0 && address_is_loopback(text)) {
        /* The proxy adds the last address; the visitor may have written the others. */
        const char *comma = strrchr(request->forwarded_for, ',');
        text = comma ? comma + 1 : request->forwarded_for;
        text += strspn(text, " \t");
    }
    Visitor visitor = {.is_local = address_is_loopback(text)};
    if (read_address(text, &visitor.address) && !IN6_IS_ADDR_V4MAPPED(&visitor.address))
        memset(visitor.address.s6_addr + IPV6_NETWORK_BYTES, 0,
               sizeof visitor.address - IPV6_NETWORK_BYTES);
    return visitor;
}
