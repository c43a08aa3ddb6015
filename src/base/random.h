/* A seeded generator (SplitMix64) that gives the same numbers on every system. Not for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed will do */
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

static inline uint64_t random_below(Random *random, uint64_t bound) {
    return random_next(random) % bound;
}
