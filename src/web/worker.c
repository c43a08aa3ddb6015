#include "web/worker.h"

#include <errno.h>
#include <stdlib.h>

struct Worker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_news;
    Job *first, *last;
    int waiting;
    bool is_stopping;
};

static void turn_away(Job *job, bool is_stopping) {
    Response *response = &job->exchange->response;
    Error error;
    if (is_stopping)
        refuse_with(response, HTTP_UNAVAILABLE, &error, "the server is stopping");
    else
        refuse_with(response, HTTP_UNAVAILABLE, &error,
                    "%d questions are already waiting; try again in a moment",
                    MAX_WAITING_QUESTIONS);
    response->retry_after = 1;
    respond_error(response, &error);
}

/* NULL once the worker is stopping and none is left. */
static Job *next_job(Worker *worker, bool *is_stopping) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->first && !worker->is_stopping)
        pthread_cond_wait(&worker->has_news, &worker->lock);
    Job *job = worker->first;
    if (job) {
        worker->first = job->next;
        worker->waiting--;
    }
    *is_stopping = worker->is_stopping;
    pthread_mutex_unlock(&worker->lock);
    return job;
}

static void *work(void *worker) {
    bool is_stopping;
    for (Job *job; (job = next_job(worker, &is_stopping));) {
        if (is_stopping)
            turn_away(job, true);
        else
            exchange_answer(job->exchange);
        job->sleeper.wake(job->sleeper.connection);
    }
    return NULL;
}

Worker *worker_start(Error *error) {
    Worker *worker = malloc(sizeof *worker);
    if (!worker) {
        fail_memory(error);
        return NULL;
    }
    *worker = (Worker){.lock = PTHREAD_MUTEX_INITIALIZER, .has_news = PTHREAD_COND_INITIALIZER};
    if ((errno = pthread_create(&worker->thread, NULL, work, worker)) == 0)
        return worker;
    fail_system(error, "cannot start a thread");
    free(worker);
    return NULL;
}

bool worker_submit(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->lock);
    bool accepted = !worker->is_stopping && worker->waiting < MAX_WAITING_QUESTIONS;
    if (accepted) {
        job->sleeper.sleep(job->sleeper.connection);
        job->next = NULL;
        *(worker->first ? &worker->last->next : &worker->first) = job;
        worker->last = job;
        worker->waiting++;
        pthread_cond_signal(&worker->has_news);
    } else {
        turn_away(job, worker->is_stopping);
    }
    pthread_mutex_unlock(&worker->lock);
    return accepted;
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    worker->is_stopping = true;
    pthread_cond_signal(&worker->has_news);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
}

void worker_free(Worker *worker) {
    free(worker);
}
