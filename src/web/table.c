#include "web/table.h"

#include "web/game_json.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

bool random_characters(char *text, int length, Error *error) {
    /* Without 0, O, 1, I and L. */
    static const char alphabet[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    uint16_t numbers[SECRET_LENGTH];
    if (getentropy(numbers, sizeof numbers) != 0)
        return fail_system(error, "cannot get random numbers");
    for (int i = 0; i < length; i++)
        text[i] = alphabet[numbers[i] % (sizeof alphabet - 1)];
    text[length] = '\0';
    return true;
}

Table *table_new(const Game *game, Side side, Error *error) {
    Table *table = calloc(1, sizeof *table);
    if (!(table ? record_start(&table->record, game, position_start(game), error)
                : fail_memory(error))) {
        table_discard(table);
        return NULL;
    }
    table->seats[0] = (Seat){.table = table, .side = side};
    table->seats[1] = (Seat){.table = table, .side = other_side(side)};
    table->version = table->round = 1;
    return table;
}

void table_discard(Table *table) {
    if (!table)
        return;
    for (int i = 0; i < MESSAGES_KEPT; i++)
        free(table->messages[i].text);
    record_clear(&table->record);
    free(table);
}

static bool check_line(const char *text, const char *what, int limit, Error *error) {
    int characters = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_high_control = at[0] == 0xC2 && at[1] < 0xA0;
        if (*at < ' ' || *at == 0x7F || is_high_control)
            return refuse(error, "a %s is one line, with no control characters", what);
        characters += (*at & 0xC0) != 0x80;
    }
    if (!text[strspn(text, " ")])
        return refuse(error, "the %s is empty", what);
    return characters <= limit ||
           refuse(error, "the %s is longer than the limit of %d characters", what, limit);
}

bool seat_take(Seat *seat, const char *name, Error *error) {
    if (!name)
        name = seat == seat->table->seats ? "Host" : "Guest";
    if (!check_line(name, "name", MAX_NAME_CHARACTERS, error) ||
        !random_characters(seat->secret, SECRET_LENGTH, error))
        return false;
    snprintf(seat->name, sizeof seat->name, "%s", name);
    return true;
}

bool seat_has_secret(const Seat *seat, const char *secret) {
    if (strlen(secret) != SECRET_LENGTH)
        return false;
    int difference = 0;
    for (int i = 0; i < SECRET_LENGTH; i++)
        difference |= seat->secret[i] ^ secret[i];
    return difference == 0;
}

bool table_is_over(const Table *table) {
    return table->resigned || record_ending(&table->record);
}

bool table_check_playing(const Table *table, Response *response, Error *error) {
    if (!seat_is_taken(&table->seats[1]))
        return refuse_with(response, HTTP_CONFLICT, error, "your friend has not joined yet");
    return !table_is_over(table) || refuse_with(response, HTTP_CONFLICT, error, "the game is over");
}

bool table_restart(Table *table, Error *error) {
    const Game *game = table->record.game;
    Record fresh;
    if (!record_start(&fresh, game, position_start(game), error)) {
        record_clear(&fresh);
        return false;
    }
    record_clear(&table->record);
    table->record = fresh;
    table->resigned = NULL;
    table->round++;
    for (Seat *seat = table->seats; seat < table->seats + 2; seat++) {
        seat->side = other_side(seat->side);
        seat->wants_rematch = false;
    }
    return true;
}

bool table_add_message(const Seat *from, const char *text, Error *error) {
    if (!check_line(text, "message", MAX_MESSAGE_CHARACTERS, error))
        return false;
    char *copy = strdup(text);
    if (!copy)
        return fail_memory(error);
    Message *message = &from->table->messages[++from->table->message_count % MESSAGES_KEPT];
    free(message->text);
    *message = (Message){from, copy};
    return true;
}

static json_t *player_json(const Seat *seat) {
    if (!seat_is_taken(seat))
        return json_null();
    return json_pack("{ss ss sb sb}", "name", seat->name, "side", side_name(seat->side),
                     "connected", seat->stream_count > 0, "wants_rematch", seat->wants_rematch);
}

json_t *table_json(const Seat *seat) {
    const Table *table = seat->table;
    return json_pack("{ss sI si so so so}", "code", table->code, "version",
                     (json_int_t)table->version, "round", table->round, "you", player_json(seat),
                     "friend", player_json(seat_opposite(seat)), "game",
                     game_json(&table->record, table->resigned ? &table->resigned->side : NULL));
}
