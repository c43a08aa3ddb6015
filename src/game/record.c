#include "game/record.h"

#include "game/notation.h"

#include <stdlib.h>

enum { REPETITIONS_TO_DRAW = 3 };

static bool make_room(Record *record, Error *error) {
    if (record->plies + 1 < record->capacity)
        return true;
    int capacity = record->capacity ? 2 * record->capacity : 64;
    Position *positions = realloc(record->positions, capacity * sizeof *positions);
    if (positions)
        record->positions = positions;
    Move *moves = realloc(record->moves, capacity * sizeof *moves);
    if (moves)
        record->moves = moves;
    if (!positions || !moves)
        return fail_memory(error);
    record->capacity = capacity;
    return true;
}

bool record_start(Record *record, const Game *game, Position start, Error *error) {
    *record = (Record){.game = game};
    if (!make_room(record, error))
        return false;
    record->positions[0] = start;
    return true;
}

void record_clear(Record *record) {
    free(record->positions);
    free(record->moves);
    *record = (Record){0};
}

static int times_stood(const Record *record, Position position) {
    int times = 0;
    for (int ply = 0; ply <= record->plies; ply++)
        times += position_equal(record->positions[ply], position);
    return times;
}

int record_repetitions(const Record *record) {
    return times_stood(record, record_position(record));
}

bool record_would_repeat(const Record *record, Position next) {
    return times_stood(record, next) + 1 >= REPETITIONS_TO_DRAW;
}

Ending record_ending(const Record *record) {
    if (record_repetitions(record) >= REPETITIONS_TO_DRAW)
        return ENDING_REPETITION;
    return position_ending(record->game, record_position(record));
}

static bool check_open(const Record *record, Error *error) {
    Ending ending = record_ending(record);
    if (ending)
        return refuse(error, "the game is over%s",
                      ending == ENDING_REPETITION ? ", drawn by threefold repetition" : "");
    return record->plies < MAX_PLIES ||
           refuse(error, "the game is longer than the limit of %d plies", MAX_PLIES);
}

static bool append(Record *record, Move move, Error *error) {
    if (!make_room(record, error))
        return false;
    record->moves[record->plies] = move;
    record->positions[record->plies + 1] = move_play(record_position(record), move);
    record->plies++;
    return true;
}

bool record_play(Record *record, Move move, Error *error) {
    return check_open(record, error) && append(record, move, error);
}

bool record_play_text(Record *record, const char *text, Error *error) {
    Move move;
    return check_open(record, error) &&
           move_parse(record->game, record_position(record), text, &move, error) &&
           append(record, move, error);
}

void record_undo(Record *record) {
    if (record->plies > 0)
        record->plies--;
}

int record_move_number(const Record *record, int ply) {
    return (ply + record->positions[0].to_move) / 2 + 1;
}
