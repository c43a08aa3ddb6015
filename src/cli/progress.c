#include "cli/progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, SECONDS_BETWEEN_LINES = 15 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Duration duration_text(double seconds) {
    Duration duration;
    long whole = (long)seconds;
    if (seconds < 60)
        snprintf(duration.text, sizeof duration.text, "%.*f s", seconds < 1 ? 2 : seconds < 10,
                 seconds);
    else if (seconds < 3600)
        snprintf(duration.text, sizeof duration.text, "%ld min %ld s", whole / 60, whole % 60);
    else
        snprintf(duration.text, sizeof duration.text, "%ld h %ld min", whole / 3600,
                 whole / 60 % 60);
    return duration;
}

Progress progress_start(const char *label) {
    return (Progress){label, now(), isatty(STDERR_FILENO) ? 1 : SECONDS_BETWEEN_LINES, false};
}

void progress_show(void *context, double share) {
    Progress *progress = context;
    double elapsed = now() - progress->started;
    if (elapsed < progress->next_showing || share <= 0)
        return;
    progress->has_bar = isatty(STDERR_FILENO);
    progress->next_showing = elapsed + (progress->has_bar ? 0.2 : SECONDS_BETWEEN_LINES);
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (i + 0.5) / BAR_WIDTH < share ? '#' : '-';
    fprintf(stderr, "%s%.20s [%s] %3d%%, about %s left%s", progress->has_bar ? "\r" : "",
            progress->label, bar, (int)(100 * share),
            duration_text(elapsed * (1 - share) / share).text, progress->has_bar ? "\033[K" : "\n");
}

double progress_finish(Progress *progress) {
    if (progress->has_bar)
        fputs("\r\033[K", stderr);
    progress->has_bar = false;
    return now() - progress->started;
}
