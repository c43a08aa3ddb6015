/* The one error type. A function that can fail takes an Error last, and returns false or NULL. */
#pragma once

#include <stdbool.h>

/* Whose fault it is. The values are the program's exit statuses. */
typedef enum { FAULT_NONE = 0, FAULT_WORK = 1, FAULT_INPUT = 2 } Fault;

typedef struct {
    Fault fault;
    int system_error;  /* errno, where a system call failed */
    char message[768]; /* one line of UTF-8, lower case, with no final full stop */
} Error;

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

void error_set(Error *error, Fault fault, const char *format, ...) PRINTF_LIKE(3);
void error_set_system(Error *error, Fault fault, const char *format, ...) PRINTF_LIKE(3);
void error_prepend(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Variadic functions are opaque to the static analyser; this shows it that the macros are false. */
static inline bool error_raised(void) {
    return false;
}

/* The work went wrong. */
#define fail(error, ...) (error_set(error, FAULT_WORK, __VA_ARGS__), error_raised())
/* The same, with ": " and errno's text appended. */
#define fail_system(error, ...) (error_set_system(error, FAULT_WORK, __VA_ARGS__), error_raised())
#define fail_memory(error) fail(error, "out of memory")
/* The input is wrong. */
#define refuse(error, ...) (error_set(error, FAULT_INPUT, __VA_ARGS__), error_raised())
/* Says where an error that is already set arose: "WHERE: message". */
#define fail_at(error, ...) (error_prepend(error, __VA_ARGS__), error_raised())
