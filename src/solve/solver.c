#include "solve/solver.h"

#include "solve/workshop.h"

#include <stdlib.h>

typedef struct {
    const Plan *plan;
    SliceStore store;
    SolveOptions options;
    Workshop workshop;
    uint64_t room; /* for grids and working tables */
    uint64_t effort, effort_done;
    const Step *step;
    Grid grids[SLICE_IDS];
} Solver;

static bool is_left(const Step *step, const bool *holds) {
    return !holds || !holds[slice_id(step->slices[0])] ||
           !holds[slice_id(step->slices[step->count - 1])];
}

static uint32_t widest_line(const Plan *plan) {
    uint32_t widest = 0;
    for (int i = 0; i < plan->count; i++)
        widest = plan->steps[i].widest > widest ? plan->steps[i].widest : widest;
    return widest;
}

static uint64_t fixed_bytes(const Game *game, const Plan *plan, int threads) {
    return sizeof(Solver) + index_bytes(game, plan->most_men) +
           workshop_bytes(game, parallel_threads(threads), widest_line(plan));
}

Needs solve_needs(const Game *game, const Plan *plan, const bool *holds, int threads) {
    Needs needs = {0};
    for (const Step *step = plan->steps; step < plan->steps + plan->count; step++)
        if (is_left(step, holds)) {
            needs.slots += step->slots;
            needs.effort += step->effort;
            needs.largest_step =
                step->slots > needs.largest_step ? step->slots : needs.largest_step;
            needs.memory = step->bytes > needs.memory ? step->bytes : needs.memory;
        }
    needs.memory += fixed_bytes(game, plan, threads);
    return needs;
}

static void report(void *context, double share_of_step) {
    const Solver *solver = context;
    double done = (double)solver->effort_done + share_of_step * (double)solver->step->effort;
    if (solver->options.progress)
        solver->options.progress(solver->options.progress_context, done / (double)solver->effort);
}

/* Keeps the grids that are needed soonest, as far as they fit beside the step in hand. */
static void make_room(Solver *solver) {
    const Step *end = solver->plan->steps + solver->plan->count;
    bool kept[SLICE_IDS] = {false};
    uint64_t used = solver->step->bytes;
    for (const Step *step = solver->step; step < end; step++)
        for (int i = 0; i < step->input_count && is_left(step, solver->store.holds); i++) {
            int id = slice_id(step->inputs[i]);
            uint64_t size = step == solver->step ? 0 : grid_size(&solver->grids[id]);
            if (solver->grids[id].codes && !kept[id] && (!size || used + size <= solver->room)) {
                kept[id] = true;
                used += size;
            }
        }
    for (int id = 0; id < SLICE_IDS; id++)
        if (solver->grids[id].codes && !kept[id])
            grid_release(&solver->grids[id]);
}

static bool allocate(Solver *solver, Slice slice, Error *error) {
    Grid *grid = &solver->grids[slice_id(slice)];
    *grid = grid_shape(solver->workshop.index, slice);
    return grid_allocate(grid, error);
}

static bool take_step(Solver *solver, Error *error) {
    const Step *step = solver->step;
    make_room(solver);
    for (int i = 0; i < step->input_count; i++) {
        Grid *input = &solver->grids[slice_id(step->inputs[i])];
        if (!input->codes && !(allocate(solver, step->inputs[i], error) &&
                               solver->store.load(solver->store.context, input, error)))
            return false;
    }
    for (int i = 0; i < step->count; i++)
        if (!allocate(solver, step->slices[i], error))
            return false;
    if (!workshop_solve(&solver->workshop, solver->grids, step->slices[0], error))
        return false;
    const Grid *solved[2];
    Tally tallies[2];
    for (int i = 0; i < step->count; i++) {
        solved[i] = &solver->grids[slice_id(step->slices[i])];
        if (!workshop_tally(&solver->workshop, solved[i], &tallies[i], error))
            return false;
    }
    if (!solver->store.save(solver->store.context, solved, tallies, step->count, error))
        return false;
    report(solver, 1);
    solver->effort_done += step->effort;
    return true;
}

bool solve(const Game *game, const Plan *plan, SliceStore store, SolveOptions options,
           Error *error) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return fail_memory(error);
    Index *index = index_make(game, plan->most_men, error);
    Needs needs = solve_needs(game, plan, store.holds, options.threads);
    solver->plan = plan;
    solver->store = store;
    solver->options = options;
    solver->effort = needs.effort;
    solver->room = (options.memory > needs.memory ? options.memory : needs.memory) -
                   fixed_bytes(game, plan, options.threads);
    solver->workshop = (Workshop){.index = index,
                                  .threads = parallel_threads(options.threads),
                                  .stop = options.stop,
                                  .report = report,
                                  .context = solver};
    bool ok = index && workshop_equip(&solver->workshop, widest_line(plan), error);
    for (solver->step = plan->steps; ok && solver->step < plan->steps + plan->count; solver->step++)
        ok = !is_left(solver->step, store.holds) || take_step(solver, error);
    for (int id = 0; id < SLICE_IDS; id++)
        if (solver->grids[id].codes)
            grid_release(&solver->grids[id]);
    workshop_clear(&solver->workshop);
    index_free(index);
    free(solver);
    return ok;
}
