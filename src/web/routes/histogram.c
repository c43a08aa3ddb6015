/* How many positions have each value and depth. */
#include "web/route.h"
#include "web/survey.h"

static bool count_positions(Database *database, json_t *rows, Error *error) {
    return survey_add_rows(
        sql_prepare(database->sql, error,
                    "SELECT value, depth, sum(positions) AS positions, sum(classes) AS classes"
                    " FROM histogram GROUP BY depth, value ORDER BY depth NULLS LAST"),
        rows, error);
}

static bool answer(Exchange *exchange, Error *error) {
    return survey_respond(exchange, "histogram", count_positions, error);
}

const Route route_histogram = {"GET", "/api/histogram", ROUTE_QUESTION, {"rules"}, answer};
