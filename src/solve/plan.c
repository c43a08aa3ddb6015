#include "solve/plan.h"

#include "solve/kernels.h"

#include <stdlib.h>

/* Measured on Nine Men's Morris: the time of a sliding slot, in placing slots. */
enum { SLIDING_EFFORT = 2 };

/* Late play first. Then the slices that share an input follow each other. */
static int precedence(Slice slice) {
    Side mover = slice.to_move;
    int outer = slice.men[mover], inner = slice.men[other_side(mover)];
    if (slice_is_sliding(slice)) {
        int most = outer > inner ? outer : inner;
        inner = 2 * (outer + inner - most) + (outer > inner);
        outer = most;
    } else {
        outer = MAX_MEN - outer;
    }
    return (slice.hand[LIGHT] + slice.hand[DARK]) << 16 | outer << 8 | inner << 1 | slice.to_move;
}

static int by_precedence(const void *left, const void *right) {
    return precedence(*(const Slice *)left) - precedence(*(const Slice *)right);
}

static void add_input(Step *step, const Game *game, Slice slice, bool capture) {
    if (slice_ending_code(game, slice) == CODE_NONE &&
        slice_after(game, slice, capture, &step->inputs[step->input_count]))
        step->input_count++;
}

static void measure(Step *step, const Game *game, const Census *census) {
    uint64_t largest = 0, lines = 0;
    for (int i = 0; i < step->count + step->input_count; i++) {
        Slice slice = i < step->count ? step->slices[i] : step->inputs[i - step->count];
        uint64_t size = slice_size(game, census, slice);
        step->slots += i < step->count ? size : 0;
        lines += i < step->count ? census->classes_of_men[slice_key_men(slice)] : 0;
        step->bytes += size;
        largest = size > largest ? size : largest;
        if (slice_width(game, slice) > step->widest)
            step->widest = slice_width(game, slice);
    }
    bool sliding = slice_is_sliding(step->slices[0]);
    if (game_has_captures(game) && (sliding || step->slices[0].to_move == DARK))
        step->bytes += largest;
    if (sliding)
        step->bytes += step->slots + step->slots / 4 + lines * (sizeof(CodeSet) + 18);
    step->effort = step->slots * (sliding ? SLIDING_EFFORT : 1);
}

static Step step_for(const Game *game, const Census *census, Slice slice) {
    Step step = {.count = 1, .slices = {slice}};
    if (!slice_is_sliding(slice))
        add_input(&step, game, slice, false);
    else if (slice_after(game, slice, false, &step.slices[1]) &&
             slice_id(step.slices[1]) != slice_id(slice))
        step.count = 2;
    for (int i = 0; i < step.count; i++)
        add_input(&step, game, step.slices[i], true);
    measure(&step, game, census);
    return step;
}

bool plan_make(Plan *plan, const Game *game, int max_men, Error *error) {
    Slice slices[SLICE_IDS];
    int count = 0;
    for (Counts counts = {0}; counts_next(game, &counts);)
        if (slice_id(slice_of(game, counts)) == slice_id(counts) &&
            (!max_men || (slice_is_sliding(counts) && counts.men[LIGHT] <= max_men &&
                          counts.men[DARK] <= max_men)))
            slices[count++] = counts;
    qsort(slices, count, sizeof *slices, by_precedence);

    *plan = (Plan){.census = census_take(game),
                   .most_men = max_men && max_men < game->men ? max_men : game->men,
                   .is_whole = !max_men || (max_men >= game->men && game_first_hand(game) == 0),
                   .steps = malloc((count + 1) * sizeof *plan->steps)};
    if (!plan->steps)
        return fail_memory(error);
    bool planned[SLICE_IDS] = {false};
    for (int i = 0; i < count; i++) {
        if (planned[slice_id(slices[i])])
            continue;
        Step step = plan->steps[plan->count++] = step_for(game, &plan->census, slices[i]);
        planned[slice_id(step.slices[step.count - 1])] = true;
    }
    return true;
}

void plan_clear(Plan *plan) {
    free(plan->steps);
    *plan = (Plan){0};
}
