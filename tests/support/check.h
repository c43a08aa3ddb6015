/* cmocka, with the headers that it needs, and what most unit tests start with. */
#pragma once

#include "game/position.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka has a fail() of its own. */
#undef fail
#include <cmocka.h>

/* Fails the test with the error's message unless `call`, which may use `&error`, succeeds. */
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        Error error = {0};                                                                         \
        if (!(call))                                                                               \
            stop_test(#call, error.message);                                                       \
    } while (0)

/* Fails the test unless `call` is refused as wrong input, with `words` in its message. */
#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        Error error = {0};                                                                         \
        if (call)                                                                                  \
            stop_test(#call, "it was not refused");                                                \
        assert_refusal(&error, words);                                                             \
    } while (0)

_Noreturn void stop_test(const char *what, const char *why);
void assert_refusal(const Error *error, const char *words);

/* These fail the test on bad input. A name may carry settings, as in "achi+men=3". */
Game *load_game(const char *rules);
Position read_position(const Game *game, const char *text);
