/* The games on offer, the default first. */
#include "web/json_list.h"
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    const Menu *menu = &exchange->site->menu;
    json_t *list = json_array();
    for (int i = 0; i < menu->count; i++) {
        const Game *game = menu->offers[i].game;
        json_list_add(&list, json_pack("{ss ss si si sb}", "ruleset", game->name, "title",
                                       game->title, "points", game->point_count, "men", game->men,
                                       "captures", game_has_captures(game)));
    }
    return respond_json(&exchange->response, list, error);
}

const Route route_rulesets = {"GET", "/api/rulesets", ROUTE_RULES, {NULL}, answer};
