/* Any board as text, drawn from its points' names and lines. */
#pragma once

#include "game/position.h"

#include <stdio.h>

/* Whole lines, with the ranks on the left and the files below. Lines that jump a point cannot be
 * seen in such a picture, so they are listed under it. */
void draw_board(FILE *out, const Game *game, Position position, bool colour);
