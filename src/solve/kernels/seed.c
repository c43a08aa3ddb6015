/* The first step of a sliding solve: each slot learns how many quiet moves it has, and the code of
 * its best capture. */
#include "solve/kernels/slides.h"

static void count_moves(const Edges *open, const Points *restrict choices, uint32_t width,
                        uint8_t *restrict counts) {
    enum { TILE = 512 };
    for (size_t first = 0; first < width; first += TILE) {
        size_t size = width - first < TILE ? width - first : TILE;
        uint32_t moves[TILE] = {0};
        for (int e = 0; e < open->count; e++) {
            Points low = open->edge[e] & -open->edge[e], high = open->edge[e] ^ low;
            for (size_t j = 0; j < size; j++) {
                Points ends = choices[first + j] & (low | high);
                moves[j] += (ends == low) + (ends == high);
            }
        }
        for (size_t j = 0; j < size; j++)
            counts[first + j] = (uint8_t)moves[j];
    }
}

/* Turns the moves that close a row from quiet moves into captures. It starts from the arrangements
 * that have a row, since they are few, and slides back. */
static void add_captures(const Sliding *work, uint32_t line, const Edges *edges, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *grid = work->out, *capture = work->capture;
    const Points key = grid->keyed->keys[line], *choices = grid->ranked->sets;
    Rows open;
    open_rows(game, grid, key, &open);
    find_rows(&open, choices, grid->width, bench->masks);
    uint32_t count = list_nonzero(bench->masks, grid->width, bench->ranks);
    Points images[MAX_SYMMETRIES], after[BATCH] = {0}, arrived[BATCH], origins[MAX_ORIGINS];
    key_images(game, key, images);

    Code *codes = grid_line(grid, line);
    uint8_t *open_moves = work->open_moves + (size_t)line * grid->width;
    Ranker ranker = grid->ranked->ranker;
    CodeSet due = work->due[line];
    for (uint32_t first = 0; first < count; first += BATCH) {
        uint32_t size = count - first < BATCH ? count - first : BATCH;
        const Code *takes[BATCH];
        for (uint32_t i = 0; i < size; i++) {
            after[i] = choices[bench->ranks[first + i]];
            arrived[i] = bench->masks[bench->ranks[first + i]];
            Route route = set_table_route(capture->keyed, spread_bits(after[i], ~key));
            takes[i] = grid_line(capture, route_line(route)) +
                       rank_across(capture, route, images[route_symmetry(route)]);
            __builtin_prefetch(takes[i]);
        }
        for (uint32_t i = 0; i < size; i++) {
            Code code = code_before(*takes[i]);
            after[i] |= (Points)code << CODE_SHIFT;
            due.words[code / 64] |= (uint64_t)1 << code % 64;
        }
        uint32_t found = KERNEL(slide_back)(edges, after, arrived, size, origins);
        for (uint32_t i = 0; i < found; i++) {
            uint32_t rank = ranker_rank(ranker, origins[i] & CHOICE_MASK);
            codes[rank] = code_max(codes[rank], origins[i] >> CODE_SHIFT);
            open_moves[rank]--;
        }
    }
    work->due[line] = due;
}

static void note_last_due(const CodeSet *due, Bench *bench) {
    for (int word = 0; word < CODE_COUNT / 64; word++)
        for (uint64_t rest = due->words[word]; rest; rest &= rest - 1) {
            Code code = (Code)(64 * word + __builtin_ctzll(rest));
            if (code != CODE_DRAW && code_depth(code) > bench->last_due)
                bench->last_due = code_depth(code);
        }
}

void KERNEL(seed)(const Sliding *work, uint32_t line, Bench *bench) {
    const Game *game = work->index->game;
    const Grid *grid = work->out;
    work->due[line].words[0] = 1 << CODE_LOST;
    if (!end_whole_line(game, grid, line)) {
        Points key = grid->keyed->keys[line];
        Code *codes = grid_line(grid, line);
        uint8_t *open_moves = work->open_moves + (size_t)line * grid->width;
        Edges edges;
        open_edges(work, key, &edges);
        count_moves(&edges, grid->ranked->sets, grid->width, open_moves);
        for (uint32_t j = 0; game->blocked != BLOCKED_LOSS && j < grid->width; j++)
            if (open_moves[j] == 0 && game->blocked == BLOCKED_PASS)
                open_moves[j] = 1;
            else if (open_moves[j] == 0)
                codes[j] = CODE_DRAW;
        if (work->capture && game_takeable(game, slice_key_side(grid->slice), key))
            add_captures(work, line, &edges, bench);
        note_last_due(&work->due[line], bench);
    }
    end_ranked_rows(game, grid, line, bench);
}
