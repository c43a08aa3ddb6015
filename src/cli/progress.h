/* Shows on standard error how far long work has come: a bar on a terminal, and else a line now and
 * then. Work that ends within a second shows nothing. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *label;
    double started, next_showing;
    bool has_bar;
} Progress;

Progress progress_start(const char *label);

/* `context` is a Progress, and `share` runs from 0 to 1. */
void progress_show(void *context, double share);

/* Wipes the bar, and returns the seconds since the start. */
double progress_finish(Progress *progress);

typedef struct {
    char text[32];
} Duration;

/* "0.3 s", "4 min 10 s", "2 h 5 min" */
Duration duration_text(double seconds);
