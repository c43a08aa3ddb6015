/* A rate limit: a burst at once, and then one use an interval. A zeroed allowance is unspent. */
#pragma once

#include "web/limits.h"

typedef struct {
    Instant restored; /* when all that has been spent will be back */
} Allowance;

/* The whole seconds until one more use is allowed, or 0 if it is now. */
static inline int allowance_wait(Allowance allowance, int burst, Instant interval, Instant now) {
    Instant wait = allowance.restored - (burst - 1) * interval - now;
    return wait > 0 ? (int)((wait + SECOND - 1) / SECOND) : 0;
}

static inline void allowance_spend(Allowance *allowance, Instant interval, Instant now) {
    allowance->restored = (allowance->restored > now ? allowance->restored : now) + interval;
}
