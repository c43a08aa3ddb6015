/* A set of points: bit i stands for the i-th point in reading order. */
#pragma once

#include <stdint.h>

typedef uint32_t Points;

enum { MAX_POINTS = 25, NO_POINT = -1 };

static inline Points point_bit(int point) {
    return (Points)1 << point;
}

static inline int points_count(Points points) {
    return __builtin_popcount(points);
}

/* The set must not be empty. */
static inline int points_first(Points points) {
    return __builtin_ctz(points);
}

/* The next larger set of as many points. The set must not be empty. */
static inline Points points_next_alike(Points points) {
    Points carried = points + (points & -points);
    return carried | (points ^ carried) >> 2 >> points_first(points);
}

/* Loops with `point` set to each member in turn. */
#define EACH_POINT(point, points)                                                                  \
    for (int point##_rest = (int)(points), (point) = 0;                                            \
         point##_rest && ((point) = points_first(point##_rest), 1);                                \
         point##_rest &= point##_rest - 1)
