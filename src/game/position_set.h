/* A set of one game's positions that numbers them in the order in which they were added. */
#pragma once

#include "game/position.h"

/* A zeroed set is empty. */
typedef struct {
    Position *members;
    uint32_t count;
    uint32_t *slots; /* a member's number plus one, by hash */
    int slot_bits;
} PositionSet;

void position_set_clear(PositionSet *set);

/* The position's number, or -1. */
int64_t position_set_find(const PositionSet *set, Position position);

/* Adds the position unless it is there. */
bool position_set_add(PositionSet *set, Position position, Error *error);

/* Fills an empty set with all that legal play reaches, breadth first from the start. */
bool position_set_add_reachable(PositionSet *set, const Game *game, Error *error);

static inline uint32_t position_hash(Position position, int bits) {
    uint64_t key = position_key(position);
    return (uint32_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> (64 - bits));
}
