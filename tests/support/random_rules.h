/* Seeded random rule files that use every key, on boards of 5 to 9 points. */
#pragma once

#include "game/game.h"

typedef struct {
    char text[2048];
} RulesText;

/* Always a valid file. An odd seed gives a game with captures. */
RulesText random_rules(uint64_t seed);

/* The game of that file, named "random-SEED". The caller frees it. */
Game *random_game(uint64_t seed);
