/* The generated sections of the bash and zsh completions. */
#pragma once

#include <stdio.h>

/* Local arrays, for both shells: commands, rulesets, queries, tables and settings. */
void shell_word_lists(FILE *out);

/* The arms of a `case` on the command. */
void bash_commands(FILE *out);
void zsh_commands(FILE *out);

/* The items of an array for _describe. */
void zsh_summaries(FILE *out);
