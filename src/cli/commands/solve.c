#include "base/text.h"
#include "cli/call.h"
#include "store/rows_writer.h"

static bool run(const Call *call, Error *error) {
    static const char *defaults[] = {DEFAULT_RULESET, DEFAULT_RIVAL};
    Strings names = call->arguments.count ? call->arguments : (Strings){defaults, 2};
    Source source = call_source(call);
    Database *database = database_open_to_solve(source.db ? source.db : DEFAULT_DATABASE, error);
    bool ok = database && database_begin(database, STORAGE_ROWS, error);
    for (int i = 0; ok && i < names.count; i++) {
        source.ruleset.rules = names.items[i];
        Game *game = ruleset_load(source.ruleset, error);
        ok = game && rows_write(database, game, 0, error);
        game_free(game);
    }
    ok = ok && database_commit(database, error);
    database_close(database);
    return ok;
}

const Command command_solve = {
    .name = "solve",
    .place = 10,
    .arguments = "[RULES...]",
    .most_arguments = ANY_NUMBER,
    .summary = "solve games and store them",
    .description = "Solves each ruleset and stores it.",
    .examples = "morris solve\n",
    .options = {&option_db, &option_set},
    .run = run,
};
