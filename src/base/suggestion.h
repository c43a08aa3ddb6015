/* Finds the name that a misspelt one was meant to be. */
#pragma once

/* Start with `{.typed = text}`, offer every known name, and end the message with `hint`. */
typedef struct {
    const char *typed;
    int distance;
    char hint[128]; /* "; did you mean 'NAME'?", or empty if no name is close */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
