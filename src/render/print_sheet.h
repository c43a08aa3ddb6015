/* A sheet to print and play on: the board at playing size, men to cut out, and the rules. */
#pragma once

#include "base/error.h"
#include "game/game.h"

#include <stdio.h>

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* In the order of Paper, ended by NULL. */
extern const char *const paper_names[];

/* One <svg> element of the paper's size, which is also a whole file. The caller checks the stream.
 */
bool print_sheet_svg(FILE *out, const Game *game, Paper paper, Error *error);

/* An HTML document that prints as one page a game. It has one <style> element and no script. */
bool print_sheets_html(FILE *out, const Game *const *games, int count, Paper paper, Error *error);
