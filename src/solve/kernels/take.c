/* The best man to take, found once for each position with a row rather than once for each move
 * that makes it. The taker's men are the key, so every look-up stays in one line. */
#include "solve/kernels/line.h"

void KERNEL(take)(const Taking *work, uint32_t line, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *grid = work->out;
    Points key = grid->keyed->keys[line];
    if (!game_men_in_rows(game, slice_key_side(grid->slice), key))
        return;
    Rows open;
    open_rows(game, grid, key, &open);
    if (game->take_from_row == TAKE_ALWAYS)
        open.count = 0;
    const Points *choices = grid->ranked->sets, *in_rows = bench->masks;
    find_rows(&open, choices, grid->width, bench->masks);

    const Code *after = grid_line(work->after, line);
    const Code *quiet = work->quiet ? grid_line(work->quiet, line) : NULL;
    Code *out = grid_line(grid, line);
    Ranker ranker = work->after->ranked->ranker;
    Points last_resort = game->take_from_row == TAKE_NEVER ? 0 : game->all;
    for (uint32_t j = 0, width = grid->width; j < width; j++) {
        Points men = choices[j], loose = men & ~in_rows[j];
        Points takeable = loose ? loose : men & last_resort;
        unsigned best = takeable || !quiet ? CODE_NONE : quiet[j];
        for (; takeable; takeable &= takeable - 1) {
            unsigned code = after[ranker_rank(ranker, men ^ (takeable & -takeable))];
            best = code < best ? code : best;
        }
        out[j] = (Code)best;
    }
}
