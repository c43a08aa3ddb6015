/* What every kernel needs: bit instructions, and the board as one line of a grid sees it. Inside a
 * line a set of men is a "choice": its bits are the free points, closed up. */
#pragma once

#include "game/symmetry.h"
#include "solve/kernels.h"

#include <string.h>

#ifdef MORRIS_AVX2
#include <immintrin.h>
#define KERNEL(name) avx2_##name
#define spread_bits _pdep_u32
#define gather_bits _pext_u32
#else
#define KERNEL(name) portable_##name
#define spread_bits points_spread
#define gather_bits(points, among) points_gather((points) & (among), among)
#endif

void KERNEL(take)(const Taking *work, uint32_t line, Bench *bench);
void KERNEL(place)(const Placing *work, uint32_t line, Bench *bench);
void KERNEL(seed)(const Sliding *work, uint32_t line, Bench *bench);
void KERNEL(spread)(const Sliding *work, uint32_t line, int depth, Bench *bench);
void KERNEL(settle)(const Sliding *work, uint32_t line);
void KERNEL(count)(const Index *index, const Grid *grid, uint32_t line, Bench *bench);

static inline Code code_min(Code a, Code b) {
    return a < b ? a : b;
}

static inline Code code_max(Code a, Code b) {
    return a > b ? a : b;
}

/* Keeps the sets that avoid the key, as choices. */
static inline int free_sets(const Points *sets, int count, Points key, Points *choices) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        choices[kept] = gather_bits(sets[i], ~key);
        kept += !(sets[i] & key);
    }
    return kept;
}

/* The ranked side's rows that the key leaves open. */
static inline void open_rows(const Game *game, const Grid *grid, Points key, Rows *open) {
    const Rows *rows = &game->rows_of[other_side(slice_key_side(grid->slice))];
    open->count = free_sets(rows->row, rows->count, key, open->row);
}

/* For each choice, those of its men that stand in a row. */
static inline void find_rows(const Rows *open, const Points *restrict choices, uint32_t count,
                             Points *restrict in_rows) {
    enum { TILE = 1024 };
    memset(in_rows, 0, count * sizeof *in_rows);
    for (size_t first = 0; first < count; first += TILE) {
        size_t end = first + TILE < count ? first + TILE : count;
        for (int i = 0; i < open->count; i++) {
            Points row = open->row[i];
            for (size_t j = first; j < end; j++)
                in_rows[j] |= (choices[j] & row) == row ? row : 0;
        }
    }
}

/* Lists the places at which `masks` is not 0. */
static inline uint32_t list_nonzero(const Points *masks, uint32_t count, uint32_t *places) {
    uint32_t listed = 0;
    for (uint32_t j = 0; j < count; j++) {
        places[listed] = j;
        listed += masks[j] != 0;
    }
    return listed;
}

/* Memory delivers a line much faster in order than one slot here and one there. */
static inline void prefetch_if_dense(const uint8_t *line, uint32_t width, uint32_t visits) {
    for (uint32_t j = 0; j < width && visits > width / 64; j += 64)
        __builtin_prefetch(line + j);
}

/* Fills the line if the game is over in all of it. */
static inline bool end_whole_line(const Game *game, const Grid *grid, uint32_t line) {
    Side key_side = slice_key_side(grid->slice);
    Code code = slice_ending_code(game, grid->slice);
    if (!game_has_captures(game) && game_men_in_rows(game, key_side, grid->keyed->keys[line]))
        code = key_side == grid->slice.to_move ? CODE_NONE : CODE_LOST;
    else if (code == CODE_NONE)
        return false;
    memset(grid_line(grid, line), code, grid->width);
    return true;
}

/* Where a row wins, overwrites the slots in which the ranked side has one. */
static inline void end_ranked_rows(const Game *game, const Grid *grid, uint32_t line,
                                   Bench *bench) {
    if (game_has_captures(game))
        return;
    Rows open;
    open_rows(game, grid, grid->keyed->keys[line], &open);
    find_rows(&open, grid->ranked->sets, grid->width, bench->masks);
    Code *codes = grid_line(grid, line);
    Code code = slice_key_side(grid->slice) == grid->slice.to_move ? CODE_LOST : CODE_NONE;
    for (uint32_t j = 0; j < grid->width; j++)
        codes[j] = bench->masks[j] && codes[j] != CODE_NONE ? code : codes[j];
}
