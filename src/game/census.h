/* The positions that a complete table stores: how many there are, and each in turn. */
#pragma once

#include "game/position.h"

/* Steps through all the counts that fit the order of play, in that order. Start from `{0}`. */
bool counts_next(const Game *game, Counts *counts);

/* Steps through the positions that have some counts. Start from `{.counts = ...}`. */
typedef struct {
    Counts counts;
    Position position;
    Points light_choice; /* Light's men among the points that Dark leaves */
    bool started;
} Arrangements;

bool arrangements_next(const Game *game, Arrangements *arrangements);

extern const uint32_t pascals_triangle[MAX_POINTS + 1][MAX_MEN + 1];

/* The ways to put so many men on so many points. */
static inline uint64_t choose(int points, int men) {
    return pascals_triangle[points][men];
}

/* The members of `among` that `choice` picks by their place in it, and the reverse. */
Points points_spread(Points choice, Points among);
Points points_gather(Points points, Points among);

/* Computed at once, for a game of any size. In a game without captures both figures include the
 * arrangements where the side to move has a row, which are not stored. */
typedef struct {
    uint64_t positions, classes;
    /* The classes of so many men of one side, with none of the other's on the board. */
    uint32_t classes_of_men[MAX_MEN + 1];
} Census;

Census census_take(const Game *game);
