/* The best man to take, found once for each position with a row rather than once for each move
 * that makes it. The taker's men are the key, so every look-up stays in one line. */
#include "solve/kernels/whole_line.h"

/* Fills the bench's masks with the men that may not be taken, and returns where they can stand. */
static Points find_protected(const Game *game, const Grid *grid, Points key, Bench *bench) {
    if (game->take_from_row == TAKE_ALWAYS)
        return 0;
    Rows open;
    open_rows(game, grid, key, &open);
    const Points *restrict choices = grid->ranked->sets;
    Points *restrict masks = bench->masks;
    find_rows(&open, choices, grid->width, masks);
    if (game->take_from_row == TAKE_LAST_RESORT)
        for (size_t j = 0, width = grid->width; j < width; j++)
            masks[j] = masks[j] == choices[j] ? 0 : masks[j];
    return rows_union(&open);
}

void KERNEL(take)(const Taking *work, uint32_t line, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *grid = work->out;
    Points key = grid->keyed->keys[line];
    if (!game_men_in_rows(game, slice_key_side(grid->slice), key))
        return;
    const uint32_t width = grid->width;
    const Code *after = grid_line(work->after, line);
    Code *best = memset(bench->codes[0], CODE_NONE, width), *lowered = bench->codes[1];
    Code *spare = bench->codes[2], *bytes = bench->codes[3];
    Points shelters = find_protected(game, grid, key, bench);
    for (int point = 0; point < game->point_count - points_count(key); point++) {
        if (point % 8 == 0 && shelters >> point & 0xFF)
            mask_bytes_from(bench->masks, width, point, bytes);
        if (!(shelters >> point & 1)) {
            transfer_least(&work->transfers.at[point], after, best);
            continue;
        }
        transfer_least(&work->transfers.at[point], after, memcpy(lowered, best, width));
        pick_by_point(bytes, point, best, lowered, width, spare);
        Code *replaced = best;
        best = spare;
        spare = replaced;
    }
    if (work->quiet && game->take_from_row == TAKE_NEVER) {
        const Code *quiet = grid_line(work->quiet, line);
        for (size_t j = 0; j < width; j++)
            best[j] = best[j] == CODE_NONE ? quiet[j] : best[j];
    }
    memcpy(grid_line(grid, line), best, width);
}
