/* The generated sections of morris.1, in roff. */
#pragma once

#include <stdio.h>

void man_title(FILE *out);
void man_summary(FILE *out);
void man_commands(FILE *out);
void man_games(FILE *out);
