/* The sentences of `morris compare`. */
#include "query/comparison_words.h"
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    Site *site = exchange->site;
    const char *against = exchange_value(exchange, "against");
    const Offer *other = menu_find(&site->menu, against ? against : DEFAULT_RIVAL, error);
    Tablebase *const tablebases[] = {
        exchange->tablebase,
        other ? cabinet_take(site->cabinet, other, exchange->request.now, error) : NULL};
    Comparison comparison;
    return tablebases[1] && comparison_make(tablebases, &comparison, error) &&
           respond_json(&exchange->response,
                        json_pack("{ss ss ss}", "question", comparison_question(&comparison).text,
                                  "conclusion", comparison_conclusion(&comparison).text, "counts",
                                  comparison_counts(&comparison).text),
                        error);
}

const Route route_compare = {"GET", "/api/compare", ROUTE_QUESTION, {"rules", "against"}, answer};
