#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* After some first bytes, only part of the range makes a printable character. */
static bool may_follow(unsigned char first, unsigned char second) {
    unsigned char least = first == 0xC2 || first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    return second >= least && second <= (first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF);
}

/* Messages quote users' text, which may hold terminal escapes or be cut inside a character. */
static void make_printable(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at;) {
        int length = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : *at >= 0xC2 ? 2 : 1;
        bool sound =
            *at >= ' ' && *at <= 0xF4 && (length > 1 ? may_follow(at[0], at[1]) : *at < 0x7F);
        for (int i = 1; sound && i < length; i++)
            sound = (at[i] & 0xC0) == 0x80;
        if (sound)
            at += length;
        else
            *at++ = '?';
    }
}

static void write_message(Error *error, const char *cause, const char *format, va_list arguments) {
    char head[sizeof error->message], whole[sizeof error->message];
    vsnprintf(head, sizeof head, format, arguments);
    snprintf(whole, sizeof whole, "%s%s%s", head, *cause ? ": " : "", cause);
    make_printable(whole);
    memcpy(error->message, whole, strlen(whole) + 1);
}

void error_set(Error *error, Fault fault, const char *format, ...) {
    error->fault = fault;
    error->system_error = 0;
    va_list arguments;
    va_start(arguments, format);
    write_message(error, "", format, arguments);
    va_end(arguments);
}

void error_set_system(Error *error, Fault fault, const char *format, ...) {
    error->system_error = errno;
    error->fault = errno == ENOMEM ? FAULT_WORK : fault;
    va_list arguments;
    va_start(arguments, format);
    write_message(error, strerror(error->system_error), format, arguments);
    va_end(arguments);
}

void error_prepend(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(error, error->message, format, arguments);
    va_end(arguments);
}
