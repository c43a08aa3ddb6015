#include "store/catalogue.h"

#include "base/text.h"
#include "game/rule_file.h"
#include "game/ruleset.h"
#include "store/table_rows.h"

#include <string.h>

/* Resolving a rule file wraps its lines, which may lengthen it. */
enum { MAX_STORED_RULES = 2 * MAX_RULE_FILE_SIZE };

bool catalogue_game(sqlite3 *sql, const char *schema, const char *ruleset, Game **game,
                    Error *error) {
    *game = NULL;
    sqlite3_stmt *select = sql_prepare(
        sql, error, "SELECT rules FROM \"%w\".rulesets WHERE ruleset = %Q", schema, ruleset);
    bool found = false, ok = select && sql_step(select, &found, error);
    if (found) {
        const char *text = sql_text(select, 0);
        size_t size = strlen(text);
        if (size > MAX_STORED_RULES || !text_is_utf8(text, size))
            fail(error, "they are not a rule file");
        else
            *game = ruleset_from_text(ruleset, text, error);
        ok = *game || fail_at(error, "the stored rules of %s", ruleset);
        if (!ok)
            error->fault = FAULT_WORK;
    }
    sqlite3_finalize(select);
    return ok;
}

bool catalogue_begin(sqlite3 *sql, const Game *game, Error *error) {
    const char *name = game->name;
    bool ok =
        sql_execute(sql, error,
                    "DELETE FROM points WHERE ruleset = %Q;"
                    "DELETE FROM histogram WHERE ruleset = %Q;"
                    "REPLACE INTO rulesets (ruleset, title, rules, start, complete, symmetries)"
                    " VALUES (%Q, %Q, %Q, %Q, 0, %d)",
                    name, name, name, game->title, game->text,
                    position_text(game, position_start(game)).text, game->symmetry_count);
    for (int point = 0; ok && point < game->point_count; point++)
        ok = sql_execute(sql, error, "INSERT INTO points VALUES (%Q, %Q, %d)", name,
                         game->points[point].name, point + 1);
    return ok;
}

bool catalogue_add_tally(sqlite3 *sql, const Game *game, Counts counts, const Tally *tally,
                         Error *error) {
    sqlite3_stmt *insert =
        sql_prepare(sql, error, "INSERT INTO histogram VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    bool ok = insert != NULL;
    for (int code = 0; ok && code < CODE_COUNT; code++) {
        if (!tally->positions[code])
            continue;
        Verdict verdict = code_verdict(code == CODE_NONE ? CODE_DRAW : code);
        Phase phase = code == CODE_LOST || code == CODE_NONE ? PHASE_OVER
                      : slice_is_sliding(counts)             ? PHASE_SLIDING
                                                             : PHASE_PLACING;
        Cell cells[] = {cell_text(game->name),
                        cell_text(side_name(counts.to_move)),
                        cell_text(phase_name(phase)),
                        cell_integer(counts.men[LIGHT]),
                        cell_integer(counts.men[DARK]),
                        cell_integer(counts.hand[LIGHT]),
                        cell_integer(counts.hand[DARK]),
                        value_cell(verdict),
                        depth_cell(verdict),
                        cell_integer((int64_t)tally->positions[code]),
                        cell_integer((int64_t)tally->classes[code])};
        ok = sql_run(insert, cells, COUNT_OF(cells), error);
    }
    sqlite3_finalize(insert);
    return ok;
}

bool catalogue_finish(sqlite3 *sql, const Game *game, Verdict start, Error *error) {
    Cell cells[] = {value_cell(start), depth_cell(start), cell_text(game->name)};
    sqlite3_stmt *update = sql_prepare(
        sql, error, "UPDATE rulesets SET value = ?, depth = ?, complete = 1 WHERE ruleset = ?");
    bool ok = update && sql_run(update, cells, COUNT_OF(cells), error);
    sqlite3_finalize(update);
    return ok;
}
