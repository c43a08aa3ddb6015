/* The module "morris", which serves `positions`, `moves` and `classes` from packed blocks:
 *
 *     CREATE VIRTUAL TABLE moves USING morris(moves);
 *     CREATE VIRTUAL TABLE temp.moves USING morris(moves, 'six-mens');  -- one ruleset of main
 *
 * A condition on `position` or `class` is a probe, so a join on either is quick. Anything else is a
 * scan of the slices that can match, and looks enormous to the planner. */
#pragma once

#include "store/sqlite.h"

/* Who is told, once for each table of a query, before a very long scan. */
typedef struct {
    void (*tell)(void *context, const char *sentence);
    void *context;
} ScanNotice;

/* The notice must outlive the connection. Its `tell` may be NULL. */
bool virtual_tables_register(sqlite3 *sql, const ScanNotice *notice, Error *error);

bool is_virtual_table(const char *name);
