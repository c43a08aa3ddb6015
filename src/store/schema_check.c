#include "store/schema_check.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

/* Preparing one of our views takes some kilobytes. Nested WITH clauses can take all there is. */
enum { PREPARING_BYTES = 16 << 20, MOST_JOINED = 2 };

typedef enum { NOT_OURS, TABLE, VIRTUAL_TABLE, VIEW } Kind;

typedef struct {
    const char *name;
    Kind kind[2];                   /* by Storage */
    const char *joins[MOST_JOINED]; /* the tables of a view */
} Object;

static const Object objects[] = {
    {"rulesets", {TABLE, TABLE}, {NULL}},
    {"points", {TABLE, TABLE}, {NULL}},
    {"positions", {TABLE, VIRTUAL_TABLE}, {NULL}},
    {"moves", {TABLE, VIRTUAL_TABLE}, {NULL}},
    {"classes", {VIEW, VIRTUAL_TABLE}, {"positions"}},
    {"openings", {VIEW, VIEW}, {"rulesets", "moves"}},
    {"histogram", {TABLE, VIEW}, {"packed_slices", "packed_tallies"}},
    {"packed_parts", {NOT_OURS, TABLE}, {NULL}},
    {"packed_blocks", {NOT_OURS, TABLE}, {NULL}},
    {"packed_slices", {NOT_OURS, TABLE}, {NULL}},
    {"packed_tallies", {NOT_OURS, TABLE}, {NULL}},
};

static const Object *our_object(const Database *database, const char *name) {
    for (const Object *object = objects; object < objects + COUNT_OF(objects); object++)
        if (object->kind[database->storage] != NOT_OURS && strcasecmp(name, object->name) == 0)
            return object;
    return NULL;
}

static bool fail_altered(const Database *database, const char *name, const char *how,
                         Error *error) {
    return fail(error, "%s has been altered: '%s' %s", database->path, name, how);
}

/* SQLite writes the opening words itself, and they decide how it reads the rest. */
static bool is_of_kind(const Object *object, Kind kind, const char *definition) {
    char opening[64];
    snprintf(opening, sizeof opening,
             kind == TABLE  ? "CREATE TABLE "
             : kind == VIEW ? "CREATE VIEW "
                            : "CREATE VIRTUAL TABLE %s USING morris(",
             object->name);
    return strncasecmp(definition, opening, strlen(opening)) == 0;
}

/* A generated column runs its expression for every row that is read. */
static bool check_columns(const Database *database, const char *table, Error *error) {
    enum { HIDDEN = 6 };
    sqlite3_stmt *columns = sql_prepare(database->sql, error, "PRAGMA main.table_xinfo(%s)", table);
    bool ok = columns != NULL;
    for (bool has_row; ok && (ok = sql_step(columns, &has_row, error)) && has_row;)
        ok = sqlite3_column_int(columns, HIDDEN) == 0 ||
             fail_altered(database, table, "has a generated column", error);
    sqlite3_finalize(columns);
    return ok;
}

typedef struct {
    const Object *view;
    int selects;
    bool reads[MOST_JOINED], does_more;
} Survey;

static int survey_view(void *context, int action, const char *table, const char *column,
                       const char *schema, const char *inside) {
    (void)column, (void)schema;
    Survey *survey = context;
    bool expected = action == SQLITE_SELECT
                        ? ++survey->selects <= 2 /* ours, and the view's */
                        : action == SQLITE_READ && strcasecmp(table, survey->view->name) == 0;
    for (int i = 0; action == SQLITE_READ && i < MOST_JOINED && survey->view->joins[i]; i++)
        if (strcasecmp(table, survey->view->joins[i]) == 0)
            expected = survey->reads[i] = true;
    /* What is outside any view is our own query, or SQLite connecting a virtual table. */
    survey->does_more |= !expected && (inside || action == SQLITE_SELECT);
    return survey->does_more ? SQLITE_DENY : SQLITE_OK;
}

static sqlite3_stmt *prepare_plan(sqlite3 *sql, Survey *survey, Error *error) {
    sqlite3_int64 soft = sqlite3_soft_heap_limit64(-1);
    sqlite3_int64 hard = sqlite3_hard_heap_limit64(sqlite3_memory_used() + PREPARING_BYTES);
    sqlite3_set_authorizer(sql, survey_view, survey);
    sqlite3_stmt *plan =
        sql_prepare(sql, error, "EXPLAIN QUERY PLAN SELECT * FROM main.%s", survey->view->name);
    sqlite3_hard_heap_limit64(hard);
    sqlite3_soft_heap_limit64(soft);
    return plan;
}

/* One SELECT with no function, whose plan has a loop for each of its tables and nothing else. */
static bool check_view(const Database *database, const Object *view, Error *error) {
    enum { DETAIL = 3 };
    Survey survey = {.view = view};
    sqlite3_stmt *plan = prepare_plan(database->sql, &survey, error);
    int spare_loops = survey.reads[0] + survey.reads[1];
    bool ok = plan != NULL;
    for (bool has_row; ok && (ok = sql_step(plan, &has_row, error)) && has_row;)
        spare_loops -= strstr(sql_text(plan, DETAIL), "BLOOM FILTER") != sql_text(plan, DETAIL);
    sqlite3_finalize(plan);
    sqlite3_set_authorizer(database->sql, NULL, NULL);
    if (survey.does_more || spare_loops < 0)
        return fail_altered(database, view->name, "is no longer a plain view of its tables", error);
    return ok || fail_at(error, "cannot read the view '%s'", view->name);
}

bool schema_check(const Database *database, Error *error) {
    static const char *const faults[] = {[TABLE] = "is no longer an ordinary table",
                                         [VIRTUAL_TABLE] = "is no longer served by morris",
                                         [VIEW] = "is no longer a view"};
    bool present[COUNT_OF(objects)] = {false};
    sqlite3_stmt *all =
        sql_prepare(database->sql, error,
                    "SELECT name, sql FROM main.sqlite_schema WHERE type NOT LIKE 'trigger'");
    bool ok = all != NULL;
    for (bool has_row; ok && (ok = sql_step(all, &has_row, error)) && has_row;) {
        const char *name = sql_text(all, 0), *definition = sql_text(all, 1);
        const Object *object = our_object(database, name);
        Kind kind = object ? object->kind[database->storage] : NOT_OURS;
        if (sqlite3_errcode(database->sql) == SQLITE_NOMEM)
            ok = fail_memory(error);
        else if (object)
            ok = present[object - objects] =
                is_of_kind(object, kind, definition) ||
                fail_altered(database, object->name, faults[kind], error);
    }
    sqlite3_finalize(all);
    for (int i = 0; ok && i < COUNT_OF(objects); i++) {
        Kind kind = objects[i].kind[database->storage];
        if (kind != NOT_OURS && !present[i])
            ok = fail_altered(database, objects[i].name, "is missing", error);
        else if (kind == TABLE)
            ok = check_columns(database, objects[i].name, error);
        else if (kind == VIEW)
            ok = check_view(database, &objects[i], error);
    }
    return ok;
}

bool schema_check_no_triggers(const Database *database, Error *error) {
    sqlite3_stmt *triggers =
        sql_prepare(database->sql, error,
                    "SELECT name, tbl_name FROM main.sqlite_schema WHERE type LIKE 'trigger'");
    bool ok = triggers != NULL;
    for (bool has_row; ok && (ok = sql_step(triggers, &has_row, error)) && has_row;) {
        const Object *object = our_object(database, sql_text(triggers, 1));
        if (object && object->kind[database->storage] == TABLE)
            ok =
                fail(error, "%s has the trigger '%.80s' on %s; drop it, or solve into another file",
                     database->path, sql_text(triggers, 0), object->name);
    }
    sqlite3_finalize(triggers);
    return ok;
}
