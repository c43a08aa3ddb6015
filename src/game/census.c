#include "game/census.h"

#include <stddef.h>

static bool next_candidate(const Game *game, Counts *counts) {
    Side mover = counts->to_move;
    if (counts->men[DARK] + counts->hand[DARK] < game->men) {
        counts->men[DARK]++;
    } else if (counts->men[LIGHT] + counts->hand[LIGHT] < game->men) {
        counts->men[LIGHT]++;
        counts->men[DARK] = 0;
    } else if (counts->hand[mover] || mover == LIGHT) {
        counts->hand[mover] -= counts->hand[mover] > 0;
        counts->to_move = other_side(mover);
        counts->men[LIGHT] = counts->men[DARK] = 0;
    } else {
        return false;
    }
    return true;
}

bool counts_next(const Game *game, Counts *counts) {
    if (counts->men[LIGHT] + counts->hand[LIGHT] == 0)
        *counts = (Counts){.hand = {game_first_hand(game), game_first_hand(game)}};
    else if (!next_candidate(game, counts))
        return false;
    while (!counts_check(game, *counts, NULL))
        if (!next_candidate(game, counts))
            return false;
    return true;
}

Points points_spread(Points choice, Points among) {
    Points points = 0;
    for (; choice; choice >>= 1, among &= among - 1)
        points |= among & -among & -(choice & 1);
    return points;
}

Points points_gather(Points points, Points among) {
    Points choice = 0;
    EACH_POINT (point, points)
        choice |= point_bit(points_count(among & (point_bit(point) - 1)));
    return choice;
}

/* Moves to the next set of as many men on `width` points, or back to the first. */
static bool advance(Points *men, int width) {
    Points next = *men ? points_next_alike(*men) : point_bit(width);
    *men = next < point_bit(width) ? next : point_bit(points_count(*men)) - 1;
    return next < point_bit(width);
}

bool arrangements_next(const Game *game, Arrangements *arrangements) {
    const Counts *counts = &arrangements->counts;
    Position *position = &arrangements->position;
    Side mover = counts->to_move;
    do {
        if (!arrangements->started) {
            *position = (Position){{0, point_bit(counts->men[DARK]) - 1},
                                   {counts->hand[LIGHT], counts->hand[DARK]},
                                   mover};
            arrangements->light_choice = point_bit(counts->men[LIGHT]) - 1;
            arrangements->started = true;
        } else if (!advance(&arrangements->light_choice, game->point_count - counts->men[DARK]) &&
                   !advance(&position->men[DARK], game->point_count)) {
            return false;
        }
        position->men[LIGHT] = points_spread(arrangements->light_choice, ~position->men[DARK]);
    } while (!game_has_captures(game) && game_men_in_rows(game, mover, position->men[mover]));
    return true;
}

uint64_t choose(int points, int men) {
    uint64_t ways = men >= 0 && men <= points;
    for (int i = 1; ways && i <= men; i++)
        ways = ways * (points - men + i) / i;
    return ways;
}

/* Burnside's lemma: the classes are the mean number of arrangements that a symmetry leaves as they
 * are, and it leaves those in which each of its cycles is all Light, all Dark or all empty. */
static void add_unmoved(const Game *game, const Symmetry *symmetry,
                        uint64_t total[MAX_MEN + 1][MAX_MEN + 1]) {
    uint64_t ways[MAX_MEN + 1][MAX_MEN + 1] = {{1}};
    for (Points rest = game->all; rest;) {
        int length = 0;
        for (int point = points_first(rest); rest & point_bit(point); length++) {
            rest ^= point_bit(point);
            point = symmetry->point[point];
        }
        for (int light = game->men; light >= 0; light--)
            for (int dark = game->men; dark >= 0; dark--)
                ways[light][dark] += (light >= length ? ways[light - length][dark] : 0) +
                                     (dark >= length ? ways[light][dark - length] : 0);
    }
    for (int light = 0; light <= game->men; light++)
        for (int dark = 0; dark <= game->men; dark++)
            total[light][dark] += ways[light][dark];
}

Census census_take(const Game *game) {
    uint64_t unmoved[MAX_MEN + 1][MAX_MEN + 1] = {{0}};
    for (int i = 0; i < game->symmetry_count; i++)
        add_unmoved(game, &game->symmetries[i], unmoved);
    Census census = {0};
    for (int men = 0; men <= game->men; men++)
        census.classes_of_men[men] = (uint32_t)(unmoved[0][men] / game->symmetry_count);
    for (Counts counts = {0}; counts_next(game, &counts);) {
        int light = counts.men[LIGHT], dark = counts.men[DARK];
        census.positions +=
            choose(game->point_count, dark) * choose(game->point_count - dark, light);
        census.classes += unmoved[light][dark] / game->symmetry_count;
    }
    return census;
}
