/* What a visitor may ask of the server. docs/limits.md lists the same figures. */
#pragma once

#include <stdint.h>

/* Milliseconds on a clock that never goes back. */
typedef int64_t Instant;

enum { SECOND = 1000, MINUTE = 60 * SECOND };

enum {
    MAX_CONNECTIONS = 1500,
    IDLE_CONNECTION_TIME = 30 * SECOND,
    MAX_TARGET_SIZE = 16 * 1024,
    MAX_BODY_SIZE = 4 * 1024,
    MAX_WAITING_QUESTIONS = 256,
    MAX_GAME_PLIES = 1000,

    MAX_TABLES = 500,
    MAX_TABLES_PER_VISITOR = 50, /* except from the server's own machine */
    MAX_STREAMS_PER_SEAT = 4,
    HEARTBEAT_TIME = 5 * SECOND,
    DESERTED_TABLE_TIME = 30 * MINUTE, /* with nobody connected */
    IDLE_TABLE_TIME = 180 * MINUTE,    /* with nothing done or said */

    MAX_NAME_CHARACTERS = 24,
    MAX_MESSAGE_CHARACTERS = 300,
    MESSAGES_KEPT = 100,

    /* So many at once, and then one more each time that the interval passes. */
    MESSAGE_BURST = 10,
    MESSAGE_INTERVAL = SECOND,
    GUESS_BURST = 10,
    GUESS_INTERVAL = 6 * SECOND,
};
