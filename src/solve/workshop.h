/* Solves one step of a plan, by sharing the lines of its grids out among threads. */
#pragma once

#include "base/parallel.h"
#include "solve/kernels.h"

typedef struct {
    const Index *index;
    const Kernels *kernels;
    int threads;
    Bench *benches;
    const atomic_bool *stop; /* may be NULL */
    /* Told now and then what share of the step is done. */
    void (*report)(void *context, double share);
    void *context;
} Workshop;

/* Gives the workshop its kernels, and benches for lines of up to `widest` slots. */
bool workshop_equip(Workshop *workshop, uint32_t widest, Error *error);
void workshop_clear(Workshop *workshop);

uint64_t workshop_bytes(const Game *game, int threads, uint32_t widest);

/* `grids` has every slice by its id. The inputs have their codes, and the slices to solve have
 * zeroed room for theirs. A sliding slice is solved together with its partner. */
__attribute__((nonnull)) bool workshop_solve(Workshop *workshop, Grid *grids, Slice slice,
                                             Error *error);

/* It refuses a grid with a depth that is too great for its code. */
bool workshop_tally(Workshop *workshop, const Grid *grid, Tally *tally, Error *error);
