/* The thread that answers questions, so that a slow one holds up no page, move or message. */
#pragma once

#include "web/site.h"
#include "web/stream.h"

typedef struct Job Job;

/* `sleep` is called before worker_submit() returns, and `wake` when the response is ready. */
struct Job {
    Exchange *exchange;
    Sleeper sleeper;
    Job *next;
};

typedef struct Worker Worker;

Worker *worker_start(Error *error);

/* False if too many are waiting or the worker has stopped; the response is then the refusal. */
bool worker_submit(Worker *worker, Job *job);

/* Finishes the job in hand, and refuses those that wait and all later ones. */
void worker_stop(Worker *worker);

/* It must have been stopped. */
void worker_free(Worker *worker);
