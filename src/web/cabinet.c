#include "web/cabinet.h"

#include <stdlib.h>
#include <string.h>

/* How often a game that is not solved is sought again, in case a solve has written it since. */
enum { UNSOLVED_RETRY_TIME = 2 * SECOND };

enum { MAX_REMEMBERED_SIZE = 16 * 1024 * 1024 };

typedef struct {
    Tablebase *tablebase;
    json_t *notes, *answers;
    Instant opened;
    bool is_taken;
} Drawer;

struct Cabinet {
    const Menu *menu;
    size_t remembered_size;
    Drawer drawers[]; /* one for each offer */
};

Cabinet *cabinet_open(const Menu *menu, Error *error) {
    Cabinet *cabinet = calloc(1, sizeof *cabinet + menu->count * sizeof *cabinet->drawers);
    if (cabinet)
        cabinet->menu = menu;
    else
        fail_memory(error);
    return cabinet;
}

static void drawer_clear(Drawer *drawer) {
    tablebase_close(drawer->tablebase);
    json_decref(drawer->notes);
    json_decref(drawer->answers);
    *drawer = (Drawer){0};
}

void cabinet_close(Cabinet *cabinet) {
    for (int i = 0; cabinet && i < cabinet->menu->count; i++)
        drawer_clear(&cabinet->drawers[i]);
    free(cabinet);
}

static bool drawer_open(Drawer *drawer, const Offer *offer, Error *error) {
    if (!(drawer->tablebase = source_tablebase(offer->source, error))) {
        error->fault = FAULT_WORK;
        return false;
    }
    if (!offer_check_rules(offer, tablebase_game(drawer->tablebase), error))
        return false;
    return ((drawer->notes = json_object()) && (drawer->answers = json_object())) ||
           fail_memory(error);
}

static bool is_current(const Drawer *drawer, Instant now) {
    bool stale = false;
    if (!tablebase_oracle(drawer->tablebase)->probe)
        return now - drawer->opened < UNSOLVED_RETRY_TIME;
    return tablebase_resume(drawer->tablebase, &stale, &(Error){0}) && !stale;
}

Tablebase *cabinet_take(Cabinet *cabinet, const Offer *offer, Instant now, Error *error) {
    Drawer *drawer = &cabinet->drawers[offer - cabinet->menu->offers];
    if (!drawer->is_taken && !(drawer->tablebase && is_current(drawer, now))) {
        drawer_clear(drawer);
        drawer->opened = now;
        if (!drawer_open(drawer, offer, error))
            drawer_clear(drawer);
    }
    drawer->is_taken = drawer->tablebase != NULL;
    return drawer->tablebase;
}

void cabinet_put_back(Cabinet *cabinet) {
    for (Drawer *drawer = cabinet->drawers; drawer < cabinet->drawers + cabinet->menu->count;
         drawer++) {
        if (drawer->is_taken)
            tablebase_pause(drawer->tablebase);
        drawer->is_taken = false;
    }
}

json_t *cabinet_notes(const Cabinet *cabinet, const Offer *offer) {
    return cabinet->drawers[offer - cabinet->menu->offers].notes;
}

const char *cabinet_recall(const Cabinet *cabinet, const Offer *offer, const char *question) {
    const Drawer *drawer = &cabinet->drawers[offer - cabinet->menu->offers];
    return json_string_value(json_object_get(drawer->answers, question));
}

void cabinet_remember(Cabinet *cabinet, const Offer *offer, const char *question,
                      const char *answer) {
    if (cabinet->remembered_size > MAX_REMEMBERED_SIZE) {
        for (int i = 0; i < cabinet->menu->count; i++)
            json_object_clear(cabinet->drawers[i].answers);
        cabinet->remembered_size = 0;
    }
    cabinet->remembered_size += strlen(answer);
    json_object_set_new(cabinet->drawers[offer - cabinet->menu->offers].answers, question,
                        json_string_nocheck(answer));
}
