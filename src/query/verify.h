/* Proves a stored file right from its own rules and the plain move generator. Nothing is solved. */
#pragma once

#include "query/findings.h"
#include "store/database.h"

/* The file as a whole, and then each of its rulesets. A zeroed one is empty. */
typedef struct {
    Findings *findings;
    int count;
} Verification;

/* Checks every ruleset that the database shows. A fault is a finding and no error; it fails only
 * when it cannot read on, and keeps what it has found. Clear it afterwards either way. */
bool verify_database(Database *database, Verification *verification, Error *error);
void verification_clear(Verification *verification);
