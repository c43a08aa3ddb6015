/* Reads positions as people type them. */
#include "game/notation.h"

#include "base/text.h"
#include "game/typing.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_TYPED_POSITION = 256, MAX_FIELDS = 4 };

static bool read_side(const char *word, Side *side) {
    static const char *const words[][2] = {
        {"l", "d"}, {"x", "o"}, {"w", "b"}, {"light", "dark"}, {"white", "black"}};
    for (int i = 0; i < COUNT_OF(words); i++)
        for (*side = LIGHT; *side <= DARK; ++*side)
            if (strcasecmp(word, words[i][*side]) == 0)
                return true;
    return false;
}

/* A word processor makes one long dash of one, two or three hyphens: `dash_width` of them. */
static bool scan_board(const char *at, int dash_width, Position *position, int *count,
                       Error *error) {
    *position = (Position){0};
    *count = 0;
    for (size_t length; *at; at += length) {
        Side side;
        if ((length = typed_space(at) + (*at == '/')))
            continue;
        if ((length = typed_ellipsis(at))) {
            *count += 3;
        } else if ((length = typed_dash(at) + (*at == '.' || *at == '_'))) {
            *count += typed_long_dash(at) ? dash_width : 1;
        } else if (read_side((char[]){*at, '\0'}, &side)) {
            position->men[side] |= *count < MAX_POINTS ? point_bit(*count) : 0;
            ++*count;
            length = 1;
        } else {
            for (length = 1; (at[length] & 0xC0) == 0x80;)
                length++;
            return refuse(error, "'%.*s' is not L, D or a dot for an empty point", (int)length, at);
        }
    }
    return true;
}

static bool read_board(const Game *game, const char *text, Position *position, Error *error) {
    int count = 0;
    for (int dash_width = 3; dash_width >= 1; dash_width--) {
        if (!scan_board(text, dash_width, position, &count, error))
            return false;
        if (count == game->point_count)
            return true;
    }
    return refuse(error, "the board has %s, but %s has %d",
                  text_plural(count, "point", "points").text, game->name, game->point_count);
}

static bool read_hands(const Game *game, char *const *fields, int count, Position *position,
                       Error *error) {
    if (!game_has_captures(game) && count > 0)
        return refuse(error, "%s has no captures, so a position is BOARD:SIDE, without hands",
                      game->name);
    if (game_has_captures(game) && count != 2)
        return refuse(error, "add the side to move and the men in both hands, Light's first, as "
                             "in BOARD:L:0:0");
    for (Side side = LIGHT; side <= DARK; side++) {
        int on_board = points_count(position->men[side]);
        int64_t hand = on_board < game->men ? game->men - on_board : 0;
        if (count && !text_to_integer(fields[side], side == LIGHT ? "Light's hand" : "Dark's hand",
                                      0, game_first_hand(game), &hand, error))
            return false;
        if (hand > game_first_hand(game))
            return refuse(error, "%s has %d on the board, but starts with %d there",
                          side_title(side), on_board, game->men - game_first_hand(game));
        position->hand[side] = (uint8_t)hand;
    }
    return true;
}

static bool infer_side(const Game *game, Position *position, Error *error) {
    Position dark = *position;
    dark.to_move = DARK;
    bool light_fits = counts_check(game, position_counts(*position), NULL);
    bool dark_fits = counts_check(game, position_counts(dark), NULL);
    if (light_fits && dark_fits)
        return refuse(error, "either side could be to move; add :L or :D after the board");
    if (dark_fits || (!light_fits && dark.hand[DARK] > dark.hand[LIGHT]))
        *position = dark;
    return true;
}

/* Cuts spaces and quotes from both ends, in place. */
static char *trimmed(char *text) {
    char *start = NULL, *end = text;
    while (*text) {
        size_t padding = typed_space(text) + typed_quote(text);
        if (!padding && !start)
            start = text;
        text += padding ? padding : 1;
        if (!padding)
            end = text;
    }
    *end = '\0';
    return start ? start : end;
}

static bool read_position(const Game *game, char *text, Position *position, Error *error) {
    char *fields[MAX_FIELDS];
    int count = 0;
    for (; text && count < MAX_FIELDS; count++)
        fields[count] = trimmed(strsep(&text, ":"));
    if (text)
        return refuse(error, "it has too many colons");
    if (!read_board(game, fields[0], position, error))
        return false;
    bool has_side = count % 2 == 0;
    Side side = LIGHT;
    if (has_side && !read_side(fields[1], &side))
        return refuse(error, "the side to move must be L or D, not '%s'", fields[1]);
    position->to_move = side;
    return read_hands(game, fields + 1 + has_side, count - 1 - has_side, position, error) &&
           (has_side || infer_side(game, position, error)) &&
           position_check(game, *position, error);
}

bool position_parse(const Game *game, const char *text, Position *position, Error *error) {
    char copy[MAX_TYPED_POSITION + 1];
    size_t length = strnlen(text, sizeof copy);
    if (length == sizeof copy)
        return refuse(error, "the position is longer than the limit of %d bytes",
                      MAX_TYPED_POSITION);
    if (!*skip_spaces(text))
        return refuse(error, "the position is empty");
    return position_parse_exact(game, text, position) ||
           read_position(game, memcpy(copy, text, length + 1), position, error) ||
           fail_at(error, "position '%s'", text);
}

bool position_parse_exact(const Game *game, const char *text, Position *position) {
    *position = (Position){0};
    size_t length = strnlen(text, sizeof(PositionText));
    if (length < (size_t)game->point_count + 2 || length == sizeof(PositionText))
        return false;
    for (int point = 0; point < game->point_count; point++) {
        position->men[LIGHT] |= (Points)(text[point] == 'L') << point;
        position->men[DARK] |= (Points)(text[point] == 'D') << point;
    }
    const char *at = text + game->point_count + 2;
    position->to_move = at[-1] == 'L' ? LIGHT : DARK;
    for (Side side = LIGHT; side <= DARK; side++) {
        int hand = game_has_captures(game) ? 0 : game->men - points_count(position->men[side]);
        if (game_has_captures(game) && *at == ':')
            for (at++; hand <= MAX_MEN && isdigit((unsigned char)*at); at++)
                hand = 10 * hand + *at - '0';
        if (hand < 0 || hand > MAX_MEN)
            return false;
        position->hand[side] = hand;
    }
    return position_check(game, *position, NULL) &&
           strcmp(position_text(game, *position).text, text) == 0;
}
