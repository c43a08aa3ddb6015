/* The solver's inner loops. Each does one line of a grid, and writes to no other line's codes, so
 * threads share the lines out and the result does not depend on how. The folder kernels/ is
 * compiled twice: as portable C, and for x86 processors with AVX2 and BMI2. */
#pragma once

#include "solve/grid.h"
#include "solve/transfer.h"

#include <stdatomic.h>

/* One thread's working room. Each array is as long as the widest line in the work at hand. */
typedef struct {
    Points *masks, *sets;
    uint32_t *ranks;
    Code *codes[4];
    Points *map; /* an entry for each set of the points above the lowest eight */
    uint64_t decided;
    int last_due;
    Tally tally;
    uint64_t counted[4][CODE_COUNT]; /* slots in lines without twins, not yet in the tally */
} Bench;

/* A move that closes a row, halfway: the key side has moved, and is about to take. */
typedef struct {
    const Index *index;
    const Grid *after; /* once a ranked man is taken */
    const Grid *quiet; /* if none may be taken; may be NULL */
    Grid *out;         /* the best take; only lines whose key has a row are filled */
    Transfers transfers;
} Taking;

typedef struct {
    const Index *index;
    Grid *out;
    const Grid *quiet;   /* after a placement */
    const Grid *capture; /* for Light, after a capture; for Dark, a Taking's result; or NULL */
    Transfers transfers;
} Placing;

enum { MAX_EDGES = MAX_POINTS * (MAX_POINTS - 1) / 2 };

/* A bit for each code. */
typedef struct {
    uint64_t words[CODE_COUNT / 64];
} CodeSet;

/* One of the two slices between which quiet slides go back and forth. */
typedef struct Sliding {
    const Index *index;
    Grid *out;               /* each slot's best code so far */
    const Grid *capture;     /* a Taking's result, or NULL; needed only for seeding */
    struct Sliding *partner; /* perhaps this very one */
    int edge_count;
    Points edges[MAX_EDGES]; /* the pairs of points between which the mover slides or flies */
    uint8_t *open_moves;     /* each slot's quiet moves that are not yet known to lose */
    CodeSet *due;            /* each line's codes that come from captures */
    /* For even and odd depths, a bit for each slot: if the mover had just arrived at this
     * arrangement, the partner's position would end in that many plies. */
    _Atomic uint64_t *marks[2];
    atomic_bool *line_marked[2];
    uint32_t mark_words; /* a line */
} Sliding;

typedef struct {
    void (*take)(const Taking *work, uint32_t line, Bench *bench);
    void (*place)(const Placing *work, uint32_t line, Bench *bench);
    void (*seed)(const Sliding *work, uint32_t line, Bench *bench);
    /* Decides the slots that end in `depth` plies, and marks them for the partner. */
    void (*spread)(const Sliding *work, uint32_t line, int depth, Bench *bench);
    /* What is still open is a draw. */
    void (*settle)(const Sliding *work, uint32_t line);
    void (*count)(const Index *index, const Grid *grid, uint32_t line, Bench *bench);
} Kernels;

extern const Kernels portable_kernels, avx2_kernels;

/* The code of every valid slot if the counts alone end the game, or else CODE_NONE. */
static inline Code slice_ending_code(const Game *game, Slice slice) {
    if (game_has_captures(game) && slice.men[slice.to_move] + slice.hand[slice.to_move] < MIN_MEN)
        return CODE_LOST;
    if (slice.men[LIGHT] + slice.men[DARK] == game->point_count)
        return game->full_board == FULL_LOSS ? CODE_LOST : CODE_DRAW;
    return CODE_NONE;
}
