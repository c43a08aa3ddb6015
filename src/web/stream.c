#include "web/stream.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct Stream {
    Lobby *lobby;
    Seat *seat;         /* NULL once it has been ended */
    const char *reason; /* why, until that is sent */
    int64_t version, last_message;
    bool owes_beat, is_asleep;
    Sleeper sleeper;
    char *text; /* events that are written, and read up to `sent` */
    size_t sent;
};

static void wake(Stream *stream) {
    if (stream->is_asleep)
        stream->sleeper.wake(stream->sleeper.connection);
    stream->is_asleep = false;
}

static void each_stream(Table *table, void (*visit)(Stream *)) {
    for (const Seat *seat = table->seats; seat < table->seats + 2; seat++)
        for (int i = 0; i < seat->stream_count; i++)
            visit(seat->streams[i]);
}

void streams_wake(Table *table) {
    each_stream(table, wake);
}

void streams_announce(Table *table) {
    table->version++;
    streams_wake(table);
}

static void beat(Stream *stream) {
    stream->owes_beat = true;
    wake(stream);
}

void streams_beat(Table *table) {
    each_stream(table, beat);
}

static void leave_seat(Stream *stream) {
    Seat *seat = stream->seat;
    int kept = 0;
    for (int i = 0; i < seat->stream_count; i++)
        if (seat->streams[i] != stream)
            seat->streams[kept++] = seat->streams[i];
    seat->stream_count = kept;
    stream->seat = NULL;
}

static void end(Stream *stream, const char *reason) {
    leave_seat(stream);
    stream->reason = reason;
    wake(stream);
}

void streams_end(Table *table, const char *reason) {
    for (Seat *seat = table->seats; seat < table->seats + 2; seat++)
        for (int i = seat->stream_count - 1; i >= 0; i--)
            end(seat->streams[i], reason);
}

Stream *stream_open(Lobby *lobby, Seat *seat, int64_t last_message, Error *error) {
    Stream *stream = malloc(sizeof *stream);
    if (!stream) {
        fail_memory(error);
        return NULL;
    }
    int64_t count = seat->table->message_count;
    *stream = (Stream){lobby, seat, .last_message = last_message < count ? last_message : count};
    if (seat->stream_count == MAX_STREAMS_PER_SEAT)
        end(seat->streams[0], "this seat is open in too many windows");
    seat->streams[seat->stream_count++] = stream;
    if (seat->stream_count == 1)
        streams_announce(seat->table);
    return stream;
}

/* Takes over `data`. JSON has no bare line end, so no text can forge an event. */
static bool write_event(FILE *out, const char *name, json_t *data) {
    fprintf(out, "event: %s\ndata: ", name);
    bool ok = json_dumpf(data, out, JSON_COMPACT) == 0;
    fputs("\n\n", out);
    json_decref(data);
    return ok;
}

static bool write_next_message(Stream *stream, FILE *out) {
    const Table *table = stream->seat->table;
    if (stream->last_message < table->message_count - MESSAGES_KEPT)
        stream->last_message = table->message_count - MESSAGES_KEPT;
    int64_t number = ++stream->last_message;
    const Message *message = &table->messages[number % MESSAGES_KEPT];
    fprintf(out, "id: %" PRId64 "\n", number);
    return write_event(out, "chat",
                       json_pack("{sI ss sb ss}", "number", (json_int_t)number, "name",
                                 message->from->name, "yours", message->from == stream->seat,
                                 "text", message->text));
}

static bool has_news(const Stream *stream) {
    if (!stream->seat)
        return stream->reason != NULL;
    const Table *table = stream->seat->table;
    return stream->owes_beat || stream->version < table->version ||
           stream->last_message < table->message_count;
}

static bool write_next_event(Stream *stream, FILE *out) {
    if (!stream->seat) {
        json_t *data = json_pack("{ss}", "reason", stream->reason);
        stream->reason = NULL;
        return write_event(out, "closed", data);
    }
    const Table *table = stream->seat->table;
    stream->owes_beat = false;
    if (stream->version < table->version) {
        if (stream->version == 0)
            fprintf(out, "retry: %d\n", SECOND);
        stream->version = table->version;
        return write_event(out, "table", table_json(stream->seat));
    }
    if (stream->last_message < table->message_count)
        return write_next_message(stream, out);
    return fputs(":\n\n", out) >= 0;
}

static bool refill(Stream *stream) {
    TextBuffer buffer;
    Error error;
    if (!text_buffer_open(&buffer, &error))
        return false;
    bool ok = write_next_event(stream, buffer.stream);
    stream->text = text_buffer_close(&buffer, &error);
    stream->sent = 0;
    return ok && stream->text;
}

static ssize_t read_locked(Stream *stream, char *buffer, size_t size) {
    /* Without memory the stream ends; the browser connects again, and catches up. */
    if (!stream->text && has_news(stream) && !refill(stream))
        return STREAM_ENDED;
    if (!stream->text && !stream->seat)
        return STREAM_ENDED;
    if (!stream->text) {
        if (stream->sleeper.sleep && !stream->is_asleep) {
            stream->is_asleep = true;
            stream->sleeper.sleep(stream->sleeper.connection);
        }
        return 0;
    }
    size = strnlen(stream->text + stream->sent, size);
    memcpy(buffer, stream->text + stream->sent, size);
    stream->sent += size;
    if (!stream->text[stream->sent]) {
        free(stream->text);
        stream->text = NULL;
    }
    return (ssize_t)size;
}

ssize_t stream_read(Stream *stream, char *buffer, size_t size) {
    lobby_lock(stream->lobby);
    ssize_t written = read_locked(stream, buffer, size);
    lobby_unlock(stream->lobby);
    return written;
}

void stream_set_sleeper(Stream *stream, Sleeper sleeper) {
    lobby_lock(stream->lobby);
    stream->sleeper = sleeper;
    lobby_unlock(stream->lobby);
}

void stream_close(Stream *stream) {
    if (!stream)
        return;
    lobby_lock(stream->lobby);
    Seat *seat = stream->seat;
    if (seat)
        leave_seat(stream);
    if (seat && seat->stream_count == 0)
        streams_announce(seat->table);
    lobby_unlock(stream->lobby);
    free(stream->text);
    free(stream);
}
