#include "store/table_rows.h"

#include "game/symmetry.h"

const char *const table_names[] = {"positions", "moves",    "classes", "openings",
                                   "histogram", "rulesets", "points",  NULL};

const char *const position_columns[POSITION_COLUMNS] = {
    "ruleset",    "position",  "board", "to_move", "phase", "ending", "light_men",  "dark_men",
    "light_hand", "dark_hand", "value", "winner",  "depth", "class",  "class_size", "reachable",
};

const char *const move_columns[MOVE_COLUMNS] = {
    "ruleset", "position", "move",  "from_point", "to_point", "taken", "next",
    "value",   "winner",   "depth", "best",       "replies",  "traps", "rank",
};

Cell value_cell(Verdict verdict) {
    return cell_text(value_name(verdict.value));
}

Cell winner_cell(Verdict verdict, Side side) {
    return cell_text(verdict_is_decisive(verdict) ? side_name(verdict_winner(verdict, side))
                                                  : NULL);
}

Cell depth_cell(Verdict verdict) {
    return verdict_is_decisive(verdict) ? cell_integer(verdict.depth) : cell_null();
}

void position_row_fill(PositionRow *row, const Game *game, Position position, Verdict verdict,
                       Reach reach) {
    Ending ending = position_ending(game, position);
    Class class = position_class(game, position);
    row->position = position_text(game, position);
    row->board = board_text(game, position);
    row->class = position_text(game, class.smallest);

    Cell *cells = row->cells;
    cells[POSITION_RULESET] = cell_text(game->name);
    cells[POSITION_POSITION] = cell_text(row->position.text);
    cells[POSITION_BOARD] = cell_text(row->board.text);
    cells[POSITION_TO_MOVE] = cell_text(side_name(position.to_move));
    cells[POSITION_PHASE] = cell_text(phase_name(position_phase(position, ending)));
    cells[POSITION_ENDING] = cell_text(ending_name(ending));
    for (Side side = LIGHT; side <= DARK; side++) {
        cells[POSITION_LIGHT_MEN + side] = cell_integer(points_count(position.men[side]));
        cells[POSITION_LIGHT_HAND + side] = cell_integer(position.hand[side]);
    }
    cells[POSITION_VALUE] = value_cell(verdict);
    cells[POSITION_WINNER] = winner_cell(verdict, position.to_move);
    cells[POSITION_DEPTH] = depth_cell(verdict);
    cells[POSITION_CLASS] = cell_text(row->class.text);
    cells[POSITION_CLASS_SIZE] = cell_integer(class.size);
    cells[POSITION_REACHABLE] = reach == REACH_UNKNOWN ? cell_null() : cell_integer(reach);
}

static Cell point_cell(const Game *game, int point) {
    return cell_text(point == NO_POINT ? NULL : game->points[point].name);
}

void move_row_fill(MoveRow *row, const Game *game, const Ranking *ranking, int index) {
    const RankedMove *move = &ranking->moves[index];
    bool solved = ranking->verdict.value != VALUE_UNSOLVED;
    row->position = position_text(game, ranking->position);
    row->next = position_text(game, move->next);
    row->move = move->text;

    Cell *cells = row->cells;
    cells[MOVE_RULESET] = cell_text(game->name);
    cells[MOVE_POSITION] = cell_text(row->position.text);
    cells[MOVE_MOVE] = cell_text(row->move.text);
    cells[MOVE_FROM_POINT] = point_cell(game, move->move.from);
    cells[MOVE_TO_POINT] = point_cell(game, move->move.to);
    cells[MOVE_TAKEN] = point_cell(game, move->move.taken);
    cells[MOVE_NEXT] = cell_text(row->next.text);
    cells[MOVE_VALUE] = value_cell(move->verdict);
    cells[MOVE_WINNER] = winner_cell(move->verdict, ranking->position.to_move);
    cells[MOVE_DEPTH] = depth_cell(move->verdict);
    cells[MOVE_BEST] =
        solved ? cell_integer(verdict_equal(move->verdict, ranking->verdict)) : cell_null();
    cells[MOVE_REPLIES] = cell_integer(move->replies);
    cells[MOVE_TRAPS] = move->traps == TRAPS_UNKNOWN ? cell_null() : cell_integer(move->traps);
    cells[MOVE_RANK] = solved ? cell_integer(index + 1) : cell_null();
}
