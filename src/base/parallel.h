/* A loop shared among threads. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

enum { MAX_THREADS = 256 };

/* `threads` if it is not 0, or else the processors that this process may use. */
int parallel_threads(int threads);

/* `worker` is below the number of threads, and no two calls at one time share it. */
typedef void ParallelStep(void *context, int worker, uint64_t item);

typedef struct {
    int threads;
    uint64_t items;
    uint64_t batch;          /* the items that a thread takes at a time */
    const atomic_bool *stop; /* once it is set, items are left out; may be NULL */
} ParallelLoop;

/* The caller works too, and does it all if no thread can be started. */
void parallel_run(ParallelLoop loop, ParallelStep *step, void *context);
