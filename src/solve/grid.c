#include "solve/grid.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { SLACK = 32, HUGE_PAGE = 2 << 20 };

Grid grid_shape(const Index *index, Slice slice) {
    const SetTable *keyed = &index->of[slice_key_men(slice)];
    return (Grid){.slice = slice,
                  .keyed = keyed,
                  .ranked = &index->of[slice_ranked_men(slice)],
                  .lines = keyed->lines,
                  .width = slice_width(index->game, slice)};
}

bool grid_allocate(Grid *grid, Error *error) {
    return (grid->codes = table_allocate(grid_size(grid), error)) != NULL;
}

void grid_release(Grid *grid) {
    table_free(grid->codes, grid_size(grid));
    grid->codes = NULL;
}

/* Mapped, so that what is freed goes back to the system and the memory ceiling holds. */
static void *map_table(size_t bytes) {
    void *table = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (table == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(table, bytes, MADV_HUGEPAGE);
#endif
    return table;
}

void *table_allocate(size_t bytes, Error *error) {
    void *table = bytes < HUGE_PAGE ? calloc(bytes + SLACK, 1) : map_table(bytes + SLACK);
    if (!table)
        fail_memory(error);
    return table;
}

void table_free(void *table, size_t bytes) {
    if (bytes < HUGE_PAGE)
        free(table);
    else if (table)
        munmap(table, bytes + SLACK);
}
