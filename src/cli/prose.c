#include "cli/prose.h"

#include "query/text_table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 80 };

static void wrap(char *text) {
    char *line = text, *space = NULL;
    for (char *at = text; *at; at++) {
        if (*at == ' ')
            space = at;
        if (at - line >= LINE_WIDTH && space) {
            *space = '\n';
            line = space + 1;
            space = NULL;
        }
    }
}

bool write_paragraph(Output output, Ink kind, Error *error, const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        return fail_memory(error);
    bool markdown = output.format == FORMAT_MARKDOWN, colour = output.colour && kind != INK_PLAIN;
    const char *stress = markdown && kind == INK_BOLD ? "**" : "";
    if (!markdown)
        wrap(text);
    fprintf(output.stream, "%s%s", ink(colour, kind), stress);
    write_plain_text(output, text);
    fprintf(output.stream, "%s%s\n", stress, ink(colour, INK_PLAIN));
    free(text);
    return true;
}
