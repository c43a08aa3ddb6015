/* Each side's chance of winning when both choose evenly among their legal moves. Like stored values
 * it ignores history: repetition ends no game, and play that can never end in a win is a draw. */
#pragma once

#include "base/error.h"
#include "game/game.h"

/* No chance is further than this from the truth. */
#define CHANCE_TOLERANCE 1e-8

/* Hears every so often what long work is doing. `tell` may be NULL. */
typedef struct {
    void (*tell)(void *context, const char *doing);
    void *context;
} Listener;

/* A generous estimate of the memory that random_play_chances() takes. */
uint64_t random_play_bytes(const Game *game);

bool random_play_chances(const Game *game, Listener listener, double chance[2], Error *error);
