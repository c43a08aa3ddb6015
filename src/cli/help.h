/* Help, written from the table of commands. */
#pragma once

#include "cli/command.h"

#include <stdio.h>

void help_overview(FILE *out);
void help_command(FILE *out, const Command *command);
