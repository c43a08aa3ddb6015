/* Answers that take SQL over a whole game. Each is worked out once, and kept in the cabinet. */
#pragma once

#include "web/site.h"

/* Appends row objects to `rows`. Every table of the database shows the one game. */
typedef bool (*Survey)(Database *database, json_t *rows, Error *error);

/* Responds to a question with the survey's rows, or with none if the game is not solved. `name`
 * tells it from the other surveys. */
bool survey_respond(Exchange *exchange, const char *name, Survey survey, Error *error);

/* Steps the statement to its end, and finalizes it. It may be NULL, from a failed prepare. */
bool survey_add_rows(sqlite3_stmt *statement, json_t *rows, Error *error);
