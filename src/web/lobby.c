#include "web/lobby.h"

#include "web/stream.h"

#include <strings.h>

Table *lobby_table(const Lobby *lobby, const char *code) {
    for (int i = 0; i < lobby->table_count; i++)
        if (strcasecmp(lobby->tables[i]->code, code) == 0)
            return lobby->tables[i];
    return NULL;
}

static int tables_opened_by(const Lobby *lobby, const Visitor *visitor) {
    int count = 0;
    for (int i = 0; i < lobby->table_count; i++)
        count += visitor_equal(&lobby->tables[i]->opener, visitor);
    return count;
}

bool lobby_add(Lobby *lobby, Table *table, Response *response, Error *error) {
    if (lobby->is_closed)
        return refuse_with(response, HTTP_UNAVAILABLE, error, "the server is stopping");
    if (lobby->table_count == MAX_TABLES)
        return refuse_with(response, HTTP_UNAVAILABLE, error,
                           "all %d tables are taken; try again later", MAX_TABLES);
    if (!table->opener.is_local &&
        tables_opened_by(lobby, &table->opener) == MAX_TABLES_PER_VISITOR)
        return refuse_with(response, HTTP_TOO_MANY, error,
                           "%d tables are already open from your address", MAX_TABLES_PER_VISITOR);
    do {
        if (!random_characters(table->code, CODE_LENGTH, error))
            return false;
    } while (lobby_table(lobby, table->code));
    lobby->tables[lobby->table_count++] = table;
    return true;
}

/* A newcomer takes over the entry with the least debt, and that debt too: so a crowd of addresses
 * cannot win fresh guesses by pushing each other out. */
Allowance *lobby_guesses(Lobby *lobby, const Visitor *visitor) {
    Guesser *lightest = lobby->guessers;
    for (Guesser *guesser = lobby->guessers; guesser < lobby->guessers + GUESSERS_KEPT; guesser++) {
        if (visitor_equal(&guesser->visitor, visitor))
            return &guesser->guesses;
        if (guesser->guesses.restored < lightest->guesses.restored)
            lightest = guesser;
    }
    lightest->visitor = *visitor;
    return &lightest->guesses;
}

static void close_table(Lobby *lobby, int index, const char *reason) {
    streams_end(lobby->tables[index], reason);
    table_discard(lobby->tables[index]);
    lobby->tables[index] = lobby->tables[--lobby->table_count];
}

void lobby_tick(Lobby *lobby, Instant now) {
    lobby_lock(lobby);
    bool beats = now - lobby->last_beat >= HEARTBEAT_TIME;
    if (beats)
        lobby->last_beat = now;
    for (int i = lobby->table_count - 1; i >= 0; i--) {
        Table *table = lobby->tables[i];
        if (table->seats[0].stream_count || table->seats[1].stream_count)
            table->last_presence = now;
        if (now - table->last_act >= IDLE_TABLE_TIME ||
            now - table->last_presence >= DESERTED_TABLE_TIME)
            close_table(lobby, i, "the table has expired");
        else if (beats)
            streams_beat(table);
    }
    lobby_unlock(lobby);
}

void lobby_close(Lobby *lobby) {
    lobby_lock(lobby);
    lobby->is_closed = true;
    while (lobby->table_count > 0)
        close_table(lobby, 0, "the server has stopped");
    lobby_unlock(lobby);
}
