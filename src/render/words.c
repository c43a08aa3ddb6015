#include "render/words.h"

#include "game/notation.h"

Phrase plies_words(int plies) {
    return text_plural(plies, "ply", "plies");
}

Words verdict_words(Verdict verdict, Side side) {
    Words words;
    if (!verdict_is_decisive(verdict))
        return verdict.value == VALUE_DRAW ? (Words){"draw"} : (Words){"not solved"};
    const char *winner = side_title(verdict_winner(verdict, side));
    if (verdict.depth == 0)
        snprintf(words.text, sizeof words.text, "%s has won", winner);
    else
        snprintf(words.text, sizeof words.text, "%s wins in %s", winner,
                 plies_words(verdict.depth).text);
    return words;
}

Words position_words(const Game *game, Position position, Verdict verdict) {
    Ending ending = position_ending(game, position);
    if (ending)
        return ending_words(game, position, ending);
    Words words;
    const char *mover = side_title(position.to_move);
    if (verdict_is_decisive(verdict))
        snprintf(words.text, sizeof words.text, "%s to move, %s in %s", mover,
                 verdict.value == VALUE_WIN ? "wins" : "loses", plies_words(verdict.depth).text);
    else
        snprintf(words.text, sizeof words.text, "%s to move, %s", mover,
                 verdict.value == VALUE_DRAW ? "a draw with best play" : "not solved");
    return words;
}

Words ending_words(const Game *game, Position position, Ending ending) {
    static const char *const causes[] = {
        [ENDING_NONE] = "",
        [ENDING_ROW] = " with three in a row",
        [ENDING_MEN] = " is down to two men",
        [ENDING_FULL] = ": the board is full",
        [ENDING_BLOCKED] = " has no move",
        [ENDING_REPETITION] = " by threefold repetition",
    };
    bool won = ending_is_loss(game, ending),
         names_mover = ending == ENDING_MEN || ending == ENDING_BLOCKED;
    Words words;
    snprintf(words.text, sizeof words.text, "%s%s%s%s%s",
             won ? side_title(other_side(position.to_move)) : "Drawn", won ? " has won" : "",
             names_mover ? ": " : "", names_mover ? side_title(position.to_move) : "",
             causes[ending]);
    return words;
}

void write_move_list(FILE *out, const Record *record) {
    for (int ply = 0; ply < record->plies; ply++) {
        bool light = record->positions[ply].to_move == LIGHT;
        if (ply > 0)
            fputc(' ', out);
        if (light || ply == 0)
            fprintf(out, "%d%s ", record_move_number(record, ply), light ? "." : "...");
        fputs(move_text(record->game, record->moves[ply]).text, out);
    }
}
