#include "game/rule_file.h"

#include "base/suggestion.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

const char *const rule_key_names[KEY_COUNT] = {
    "title",  "about",       "extends",       "lines",           "rows",
    "men",    "light_start", "dark_start",    "first_move_bans", "placing_bans",
    "fly_at", "on_row",      "take_from_row", "blocked",         "full_board",
};

/* inih has a short line buffer and counts no lines for its handler, so we hand it the text in
 * pieces: a long line goes as several, each indented so that it continues the one before. */
typedef struct {
    RuleFile *file;
    const char *origin;
    const char *unread;            /* the next line */
    const char *rest, *end;        /* what is left of this line, without its comment */
    int line;                      /* this line's number */
    bool indented, mid_line, seen; /* this piece: its line's indent, its place, and if it arrived */
    RuleKey last_key;
    int last_line;
    Error *error;
    bool failed;
} Reader;

bool rule_key_parse(const char *name, RuleKey *key, Error *error) {
    char plain[32] = "";
    for (size_t i = 0; name[i] && i + 1 < sizeof plain; i++)
        plain[i] = (char)(name[i] == '-' || name[i] == ' ' ? '_' : tolower((unsigned char)name[i]));
    Suggestion suggestion = {.typed = plain};
    for (*key = 0; *key < KEY_COUNT; ++*key) {
        if (strcmp(plain, rule_key_names[*key]) == 0)
            return true;
        suggestion_offer(&suggestion, rule_key_names[*key]);
    }
    return refuse(error, "unknown key '%.40s'%s", name, suggestion.hint);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static void begin_line(Reader *reader) {
    const char *start = reader->unread, *end = start + strcspn(start, "\r\n");
    reader->unread = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    reader->line++;
    reader->indented = is_blank(*start);
    start += strspn(start, " \t");
    for (const char *at = start; at < end; at++)
        if (at == start ? *at == ';' || *at == '#' : *at == ';' && is_blank(at[-1]))
            end = at;
    while (end > start && is_blank(end[-1]))
        end--;
    reader->rest = start;
    reader->end = end;
}

static bool reader_fails(Reader *reader) {
    reader->failed = true;
    return fail_at(reader->error, "%s:%d", reader->origin, reader->line);
}

static char *next_piece(char *buffer, int size, void *context) {
    Reader *reader = context;
    if (!reader->failed && !reader->seen) {
        refuse(reader->error, "expected 'key = value'; a line that continues a value is indented, "
                              "and a rule file has no [sections]");
        reader_fails(reader);
    }
    reader->mid_line = reader->rest < reader->end;
    if (reader->failed || (!reader->mid_line && !*reader->unread))
        return NULL;
    if (!reader->mid_line)
        begin_line(reader);

    /* Runs of blanks become one. Cut only where inih will neither trim nor see a comment. */
    int used = 0, cut = 0;
    const char *at = reader->rest, *resume = at;
    if (reader->indented || reader->mid_line)
        buffer[used++] = ' ';
    while (at < reader->end && used < size - 3) {
        buffer[used++] = (char)(is_blank(*at) ? ' ' : *at);
        at += is_blank(*at) ? strspn(at, " \t") : 1;
        if (at >= reader->end || !cut || (buffer[used - 1] != ' ' && !strchr(" \t;#", *at))) {
            cut = used;
            resume = at;
        }
    }
    buffer[cut] = '\0';
    reader->seen = resume == reader->rest;
    reader->rest = resume;
    return buffer;
}

static bool continue_value(Reader *reader, const char *text) {
    char name[32] = "";
    size_t name_length = strcspn(text, " =");
    RuleKey key;
    if (!reader->mid_line && name_length < sizeof name &&
        text[name_length + strspn(text + name_length, " ")] == '=' &&
        rule_key_parse(memcpy(name, text, name_length), &key, &(Error){0}))
        return refuse(reader->error,
                      "'%s' is indented, so it would continue '%s'; remove the indent", name,
                      rule_key_names[reader->last_key]);

    RuleValue *value = &reader->file->values[reader->last_key];
    size_t used = strlen(value->text), breaks = reader->line - reader->last_line;
    char *longer = realloc(value->text, used + breaks + strlen(text) + 1);
    if (!longer)
        return fail_memory(reader->error);
    memset(longer + used, '\n', breaks);
    memcpy(longer + used + breaks, text, strlen(text) + 1);
    value->text = longer;
    return true;
}

static bool begin_value(Reader *reader, const char *name, const char *text) {
    if (!rule_key_parse(name, &reader->last_key, reader->error))
        return false;
    const RuleValue *earlier = &reader->file->values[reader->last_key];
    if (earlier->text)
        return refuse(reader->error, "'%s' is already given on line %d", name, earlier->line);
    return rule_file_set(reader->file, reader->last_key, text, reader->origin, reader->line,
                         reader->error);
}

static int take_piece(void *context, const char *section, const char *name, const char *text) {
    (void)section;
    Reader *reader = context;
    bool continues = reader->last_line && (reader->indented || reader->mid_line);
    bool ok = continues ? continue_value(reader, text) : begin_value(reader, name, text);
    reader->seen = true;
    reader->last_line = reader->line;
    return ok || reader_fails(reader);
}

bool rule_file_parse(RuleFile *file, const char *text, const char *origin, Error *error) {
    Reader reader = {.file = file, .origin = origin, .error = error, .seen = true};
    reader.unread = reader.rest = reader.end = text;
    int status = ini_parse_stream(next_piece, &reader, take_piece, &reader);
    return !reader.failed && (status == 0 || fail_memory(error));
}

bool rule_file_set(RuleFile *file, RuleKey key, const char *text, const char *origin, int line,
                   Error *error) {
    RuleValue *value = &file->values[key];
    free(value->text);
    free(value->origin);
    *value = (RuleValue){strdup(text), strdup(origin), line};
    return (value->text && value->origin) || fail_memory(error);
}

void rule_file_clear(RuleFile *file) {
    for (int key = 0; key < KEY_COUNT; key++) {
        free(file->values[key].text);
        free(file->values[key].origin);
    }
    *file = (RuleFile){0};
}

bool rule_value_blame(const RuleValue *value, const char *at, Error *error) {
    if (!value->line)
        return fail_at(error, "%s", value->origin);
    int line = value->line;
    for (const char *before = value->text; before < at; before++)
        line += *before == '\n';
    return fail_at(error, "%s:%d", value->origin, line);
}
