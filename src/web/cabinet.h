/* The menu's tablebases, each opened when it is first asked for and then kept. Between questions
 * none holds a read transaction, so a solve can write meanwhile. For one thread at a time. */
#pragma once

#include "web/limits.h"
#include "web/menu.h"

#include <jansson.h>

typedef struct Cabinet Cabinet;

/* The menu must outlive the cabinet. */
Cabinet *cabinet_open(const Menu *menu, Error *error);
void cabinet_close(Cabinet *cabinet);

/* It lasts until cabinet_put_back(). One whose file has changed is found again first. */
Tablebase *cabinet_take(Cabinet *cabinet, const Offer *offer, Instant now, Error *error);

/* Ends the reading of all that were taken. */
void cabinet_put_back(Cabinet *cabinet);

/* An object in which to keep costly answers about a tablebase that has been taken. It is emptied
 * when the tablebase changes. */
json_t *cabinet_notes(const Cabinet *cabinet, const Offer *offer);

/* The same for the many small answers, as text. When they fill their room, all are forgotten. What
 * cannot be remembered is only worked out again, so that is no error. */
const char *cabinet_recall(const Cabinet *cabinet, const Offer *offer, const char *question);
void cabinet_remember(Cabinet *cabinet, const Offer *offer, const char *question,
                      const char *answer);
