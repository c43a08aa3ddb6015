/* Placing has no cycles: a slot's code is the best of the codes after its moves. Dark's men are
 * always the key, so Light's placements stay in one line, and each of Dark's leads a whole line to
 * one other. */
#include "solve/kernels/line.h"

#include "game/move.h"

enum { MAP_LOW_BITS = 8, MAP_LOW_MASK = (1 << MAP_LOW_BITS) - 1 };

/* Turns the choices of one line into those of another, a part of the bits at a time. */
typedef struct {
    Points low[1 << MAP_LOW_BITS];
    Points *high;
} ChoiceMap;

/* `images` has the other line's bit for each bit of this one. */
static void map_fill(ChoiceMap *map, const Points *images, int count) {
    map->low[0] = map->high[0] = 0;
    for (int i = 0; i < count; i++) {
        Points *table = i < MAP_LOW_BITS ? map->low : map->high, image = images[i];
        size_t half = (size_t)1 << (i < MAP_LOW_BITS ? i : i - MAP_LOW_BITS);
        for (size_t lower = 0; lower < half; lower++)
            table[half + lower] = table[lower] | image;
    }
}

static inline Points map_choice(const Points *low, const Points *high, Points choice) {
    return low[choice & MAP_LOW_MASK] | high[choice >> MAP_LOW_BITS];
}

static void prefetch_line(const Code *codes, uint32_t width) {
    for (uint32_t j = 0; j < width; j += 64)
        __builtin_prefetch(codes + j);
}

static Points line_bans(const Game *game, Slice slice) {
    return position_bans(game, slice_position(slice, 0, 0));
}

/* Lowers `best` by Dark's placement on `to`, for every arrangement of Light that leaves it empty.
 */
static void dark_places(const Placing *work, Points key, int to, Code *restrict best,
                        Bench *bench) {
    const Game *game = work->index->game;
    Points placed = key | point_bit(to);
    bool takes = work->capture && game_men_in_rows(game, DARK, placed) >> to & 1;
    const Grid *next = takes ? work->capture : work->quiet;
    Route route = set_table_route(next->keyed, placed);
    const Symmetry *turn = &game->symmetries[route_symmetry(route)];
    Points next_free = ~next->keyed->keys[route_line(route)], images[MAX_POINTS];
    int count = 0;
    EACH_POINT (point, game->all & ~placed) {
        images[points_first(gather_bits(point_bit(turn->point[point]), next_free))] =
            gather_bits(point_bit(point), ~key);
        count++;
    }
    ChoiceMap map = {.high = bench->map};
    map_fill(&map, images, count);

    const Code *codes = grid_line(next, route_line(route));
    const Points *choices = next->ranked->sets, *high = map.high;
    Ranker ranker = next->ranked->ranker;
    for (uint32_t j = 0, width = next->width; j < width; j++) {
        Code *slot = best + ranker_rank(ranker, map_choice(map.low, high, choices[j]));
        *slot = code_min(*slot, codes[j]);
    }
}

/* Lowers `best`, for each of Light's `arrangements`, by taking the Dark man on `taken`. */
static void light_takes(const Placing *work, Points key, int taken, const Points *arrangements,
                        uint32_t count, Code *restrict best, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *next = work->capture;
    Route route = set_table_route(next->keyed, key ^ point_bit(taken));
    const Code *codes = grid_line(next, route_line(route));
    if (count > next->width / 64)
        prefetch_line(codes, next->width);
    const Symmetry *turn = &game->symmetries[route_symmetry(route)];
    Points next_free = ~next->keyed->keys[route_line(route)], images[MAX_POINTS];
    int free_count = 0;
    EACH_POINT (point, game->all & ~key)
        images[free_count++] = gather_bits(point_bit(turn->point[point]), next_free);
    ChoiceMap map = {.high = bench->map};
    map_fill(&map, images, free_count);

    const Points *high = map.high;
    Ranker ranker = next->ranked->ranker;
    for (uint32_t i = 0; i < count; i++)
        best[i] = code_min(best[i],
                           codes[ranker_rank(ranker, map_choice(map.low, high, arrangements[i]))]);
}

/* Light's placements that close a row. Returns how many arrangements after a placement have one:
 * the bench holds their ranks, sets and best captures. */
static uint32_t light_captures(const Placing *work, Points key, Points takeable, Bench *bench) {
    Rows open;
    open_rows(work->index->game, work->out, key, &open);
    const Points *choices = work->quiet->ranked->sets;
    find_rows(&open, choices, work->quiet->width, bench->masks);
    uint32_t count = list_nonzero(bench->masks, work->quiet->width, bench->ranks);
    for (uint32_t i = 0; i < count; i++)
        bench->sets[i] = choices[bench->ranks[i]];
    memset(bench->codes, CODE_NONE, count);
    EACH_POINT (taken, count ? takeable : 0)
        light_takes(work, key, taken, bench->sets, count, bench->codes, bench);
    return count;
}

static void light_places(const Placing *work, uint32_t line, Code *restrict best, Bench *bench) {
    const Game *game = work->index->game;
    Points key = work->out->keyed->keys[line];
    Points allowed = gather_bits(game->all & ~line_bans(game, work->out->slice), ~key);
    Points takeable = work->capture ? game_takeable(game, DARK, key) : 0;
    uint32_t with_rows = takeable ? light_captures(work, key, takeable, bench) : 0;

    /* Arrangements with a row are hidden from the plain pass, and work backwards afterwards. */
    const Code *quiet = grid_line(work->quiet, line);
    Code *plain = memcpy(bench->codes + with_rows, quiet, work->quiet->width);
    for (uint32_t i = 0; i < with_rows; i++)
        plain[bench->ranks[i]] = CODE_NONE;
    const Points *choices = work->out->ranked->sets;
    Ranker ranker = work->quiet->ranked->ranker;
    for (uint32_t j = 0, width = work->out->width; j < width; j++) {
        unsigned least = CODE_NONE;
        for (Points men = choices[j], empty = allowed & ~men; empty; empty &= empty - 1) {
            unsigned code = plain[ranker_rank(ranker, men | (empty & -empty))];
            least = code < least ? code : least;
        }
        best[j] = (Code)least;
    }
    ranker = work->out->ranked->ranker;
    for (uint32_t i = 0; i < with_rows; i++) {
        Points men = bench->sets[i], in_rows = bench->masks[bench->ranks[i]];
        Code codes[2] = {quiet[bench->ranks[i]], bench->codes[i]};
        for (Points rest = men & allowed; rest; rest &= rest - 1) {
            Code *slot = best + ranker_rank(ranker, men ^ (rest & -rest));
            *slot = code_min(*slot, codes[(rest & -rest & in_rows) != 0]);
        }
    }
}

void KERNEL(place)(const Placing *work, uint32_t line, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *grid = work->out;
    if (!end_whole_line(game, grid, line)) {
        Code *codes = grid_line(grid, line);
        Points key = grid->keyed->keys[line];
        if (grid->slice.to_move == LIGHT) {
            light_places(work, line, codes, bench);
        } else {
            memset(codes, CODE_NONE, grid->width);
            EACH_POINT (to, game->all & ~key & ~line_bans(game, grid->slice))
                dark_places(work, key, to, codes, bench);
        }
        Code blocked = game->blocked == BLOCKED_LOSS ? CODE_LOST : CODE_DRAW;
        for (uint32_t j = 0, width = grid->width; j < width; j++)
            codes[j] = codes[j] == CODE_NONE ? blocked : code_before(codes[j]);
    }
    end_ranked_rows(game, grid, line, bench);
}
