/* The plain move generator: the one that people play on, and that `verify` trusts. */
#pragma once

#include "game/position.h"

/* Each part is a point or NO_POINT. A placement has no `from`, and a pass has no part at all. */
typedef struct {
    int8_t from, to, taken;
} Move;

#define MOVE_PASS ((Move){NO_POINT, NO_POINT, NO_POINT})

/* Men that fly, times empty points, times men to take, on the largest board. */
enum { MAX_MOVES = 8 * 8 * 9 };

typedef struct {
    int count;
    Move move[MAX_MOVES];
} Moves;

static inline bool move_equal(Move a, Move b) {
    return a.from == b.from && a.to == b.to && a.taken == b.taken;
}

/* None in a finished position. */
void moves_generate(const Game *game, Position position, Moves *moves);

/* The move must be legal. */
Position move_play(Position position, Move move);

/* Whether the side to move may go to any empty point with a man on the board. */
bool position_flies(const Game *game, Position position);

/* The points that the rules close to a placement just now. */
Points position_bans(const Game *game, Position position);

/* Where the side to move may place a man, if `from` is NO_POINT, or else move the man on `from`. */
Points position_targets(const Game *game, Position position, int from);

/* Whether the side to move has a move other than a pass, endings aside. */
bool position_can_move(const Game *game, Position position);

/* Whether the move's man ends in a row of three. */
bool move_closes_row(const Game *game, Position position, Move move);
