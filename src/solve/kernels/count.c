/* Counts a solved line's positions and classes by their code. */
#include "solve/kernels/line.h"

static bool may_end_drawn(const Game *game, Slice slice) {
    return slice_ending_code(game, slice) == CODE_DRAW || game->blocked == BLOCKED_DRAW ||
           (game->blocked == BLOCKED_PASS && !slice_is_sliding(slice) && game->first_move_bans);
}

static void count_each(const Game *game, const Grid *grid, uint32_t line, Tally *tally) {
    Points key = grid->keyed->keys[line];
    const Symmetry *keeping[MAX_SYMMETRIES];
    int kept = 0;
    for (int i = 1; i < game->symmetry_count; i++)
        if (symmetry_apply(&game->symmetries[i], key) == key)
            keeping[kept++] = &game->symmetries[i];
    int keys_in_class = game->symmetry_count / (kept + 1);
    bool check_draws = may_end_drawn(game, grid->slice);
    const Code *codes = grid_line(grid, line);
    for (uint32_t j = 0; j < grid->width; j++) {
        Code code = codes[j];
        if (code == CODE_NONE)
            continue;
        if (check_draws && code == CODE_DRAW &&
            position_ending(game, slice_position(grid->slice, key, grid->ranked->sets[j])))
            code = CODE_NONE;
        Points men = spread_bits(grid->ranked->sets[j], ~key);
        bool first_twin = true;
        for (int i = 0; i < kept; i++)
            first_twin &= symmetry_apply(keeping[i], men) >= men;
        tally->positions[code] += keys_in_class;
        tally->classes[code] += first_twin;
    }
}

void KERNEL(count)(const Index *index, const Grid *grid, uint32_t line, Bench *bench) {
    if (set_table_route(grid->keyed, grid->keyed->keys[line]) & ROUTE_HAS_TWINS ||
        may_end_drawn(index->game, grid->slice)) {
        count_each(index->game, grid, line, &bench->tally);
        return;
    }
    /* Four sets of counters, so that a run of one code does not wait on itself. */
    const Code *codes = grid_line(grid, line), *end = codes + grid->width;
    for (; codes + 4 <= end; codes += 4)
        for (int i = 0; i < 4; i++)
            bench->counted[i][codes[i]]++;
    for (; codes < end; codes++)
        bench->counted[0][*codes]++;
}
