/* A byte that chooses the game, and then a position as someone typed it. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Game *game = input_game(&data, &size);
    char *text = input_text(data, size);
    Position position;
    Error reason = {0};
    if (position_parse(game, text, &position, &reason))
        require_sound_position(game, position);
    else
        require_refusal(&reason);
    if (position_parse_exact(game, text, &position))
        require(!reason.fault && strcmp(position_text(game, position).text, text) == 0);
    free(text);
    return 0;
}
