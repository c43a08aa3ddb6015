#include "cli/help.h"

#include <string.h>

enum { OPTION_WIDTH = 22 };

void help_overview(FILE *out) {
    fputs("morris is a tablebase for the mill games.\n\n"
          "Usage: morris COMMAND [ARGUMENTS] [OPTIONS]\n\n",
          out);
    for (const Command *command = NULL; (command = command_next(command));)
        fprintf(out, "  %-10s%s\n", command->name, command->summary);
    fputs("\nStart with 'morris compare'. 'morris help COMMAND' says more.\n", out);
}

static void write_option(FILE *out, const Option *option) {
    int width = fprintf(out, "  ");
    if (option->letter)
        width += fprintf(out, "-%c, ", option->letter);
    width += fprintf(out, "--%s %s", option->name, option->value ? option->value : "");
    fprintf(out, "%*s %s", width < OPTION_WIDTH ? OPTION_WIDTH - width : 0, "", option->help);
    if (option->choices)
        fprintf(out, ":\n%*s", OPTION_WIDTH, "");
    for (int i = 0; option->choices && option->choices[i]; i++)
        fprintf(out, "%s %s", i ? "," : "", option->choices[i]);
    fputc('\n', out);
}

void help_command(FILE *out, const Command *command) {
    fprintf(out, "Usage: morris %s%s%s [OPTIONS]\n\n%s\n\n", command->name,
            command->arguments ? " " : "", command->arguments ? command->arguments : "",
            command->description);
    for (int i = 0; i < MAX_OPTIONS && command->options[i]; i++)
        write_option(out, command->options[i]);
    fputs("\nExamples:\n", out);
    for (const char *line = command->examples; *line; line = strchr(line, '\n') + 1)
        fprintf(out, "  %.*s\n", (int)strcspn(line, "\n"), line);
}
