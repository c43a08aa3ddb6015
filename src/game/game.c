#include "game/game.h"

#include "base/text.h"
#include "game/rule_file.h"

#include <stdlib.h>
#include <string.h>

void game_free(Game *game) {
    if (!game)
        return;
    free(game->name);
    free(game->title);
    free(game->about);
    free(game->text);
    free(game->symmetries);
    free(game);
}

int game_point_at(const Game *game, int file, int rank) {
    for (int point = 0; point < game->point_count; point++)
        if (game->points[point].file == file && game->points[point].rank == rank)
            return point;
    return NO_POINT;
}

Points game_men_in_rows(const Game *game, Side side, Points men) {
    const Rows *rows = &game->rows_of[side];
    Points in_rows = 0;
    for (int i = 0; i < rows->count; i++)
        in_rows |= (men & rows->row[i]) == rows->row[i] ? rows->row[i] : 0;
    return in_rows;
}

Points game_takeable(const Game *game, Side side, Points men) {
    if (!game_has_captures(game))
        return 0;
    if (game->take_from_row == TAKE_ALWAYS)
        return men;
    Points loose = men & ~game_men_in_rows(game, side, men);
    return loose || game->take_from_row == TAKE_NEVER ? loose : men;
}

static bool same_rows(const Rows *a, const Rows *b) {
    return a->count == b->count && memcmp(a->row, b->row, a->count * sizeof *a->row) == 0;
}

bool game_is_colour_blind(const Game *game) {
    return same_rows(&game->rows_of[LIGHT], &game->rows_of[DARK]);
}

bool game_same_points(const Game *a, const Game *b) {
    return a->point_count == b->point_count &&
           memcmp(a->points, b->points, a->point_count * sizeof *a->points) == 0;
}

unsigned game_differences(const Game *a, const Game *b) {
    const bool differs[KEY_COUNT] = {
        [KEY_LINES] = !game_same_points(a, b) ||
                      memcmp(a->neighbours, b->neighbours, sizeof a->neighbours) != 0,
        [KEY_ROWS] = !same_rows(&a->rows, &b->rows),
        [KEY_MEN] = a->men != b->men,
        [KEY_LIGHT_START] = a->start[LIGHT] != b->start[LIGHT],
        [KEY_DARK_START] = a->start[DARK] != b->start[DARK],
        [KEY_FIRST_MOVE_BANS] = a->first_move_bans != b->first_move_bans,
        [KEY_PLACING_BANS] = a->placing_bans != b->placing_bans,
        [KEY_FLY_AT] = a->fly_at != b->fly_at,
        [KEY_ON_ROW] = a->on_row != b->on_row,
        [KEY_TAKE_FROM_ROW] = a->take_from_row != b->take_from_row,
        [KEY_BLOCKED] = a->blocked != b->blocked,
        [KEY_FULL_BOARD] = a->full_board != b->full_board,
    };
    unsigned keys = 0;
    for (int key = 0; key < KEY_COUNT; key++)
        keys |= (unsigned)differs[key] << key;
    return keys;
}

const char *game_difference(const Game *a, const Game *b) {
    unsigned keys = game_differences(a, b);
    return keys ? rule_key_names[__builtin_ctz(keys)] : NULL;
}
