/* One browser's server-sent events from a table.
 *
 * Nothing is queued. A stream remembers the version of the table and the number of the message that
 * it last sent, and writes what is newer when it is read. So a slow reader costs no memory, and a
 * new connection catches up in the same way as an old one. */
#pragma once

#include "web/lobby.h"

#include <sys/types.h>

/* With the lobby's lock held: */

/* It sends the messages after number `last_message`. If the seat has all the streams that it may,
 * the oldest is ended, since it is the likeliest to be dead. */
Stream *stream_open(Lobby *lobby, Seat *seat, int64_t last_message, Error *error);

/* Tells both players that the table has changed, or only that it may have a new message. */
void streams_announce(Table *table);
void streams_wake(Table *table);

/* Sends a comment, which keeps proxies patient and shows whether the browser is still there. */
void streams_beat(Table *table);

/* Parts the table from its streams. Each sends `reason`, a constant, and then ends. */
void streams_end(Table *table, const char *reason);

/* These take the lock themselves: */

/* How a connection waits for events. Both are called with the lock held, and so in turn. */
typedef struct {
    void (*sleep)(void *connection);
    void (*wake)(void *connection);
    void *connection;
} Sleeper;

void stream_set_sleeper(Stream *stream, Sleeper sleeper);

enum { STREAM_ENDED = -1 };

/* The number of bytes written, or STREAM_ENDED. With nothing to send it sleeps, and returns 0. */
ssize_t stream_read(Stream *stream, char *buffer, size_t size);

void stream_close(Stream *stream);
