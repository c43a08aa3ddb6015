/* A printable sheet, as `morris board --print` draws it. */
#include "render/print_sheet.h"
#include "web/route.h"

static bool answer(Exchange *exchange, Error *error) {
    int paper = PAPER_A4;
    TextBuffer buffer;
    if (!exchange_choice(exchange, "paper", paper_names, &paper, error) ||
        !text_buffer_open(&buffer, error))
        return false;
    bool ok = print_sheet_svg(buffer.stream, exchange->offer->game, paper, error);
    return respond_buffer(&exchange->response, TYPE_SVG, &buffer, ok, error);
}

const Route route_sheet = {"GET", "/api/sheet", ROUTE_RULES, {"rules", "paper"}, answer};
