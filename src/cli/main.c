#include "cli/call.h"
#include "cli/help.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static bool is_any(const char *word, const char *plain, const char *option, const char *letter) {
    return strcmp(word, plain) == 0 || strcmp(word, option) == 0 || strcmp(word, letter) == 0;
}

static bool run(int argc, char **argv, Error *error) {
    if (argc < 2) {
        help_overview(stderr);
        error->fault = FAULT_INPUT;
        return false;
    }
    if (is_any(argv[1], "version", "--version", "-V")) {
        puts("morris " MORRIS_VERSION);
        return true;
    }
    bool helping = is_any(argv[1], "help", "--help", "-h");
    if (helping && argc == 2) {
        help_overview(stdout);
        return true;
    }
    const Command *command = command_find(argv[1 + helping], error);
    Call call = {.wants_help = helping};
    bool ok = command && (helping || call_parse(&call, command, argc - 1, argv + 1, error));
    if (ok && call.wants_help)
        help_command(stdout, command);
    else if (ok)
        ok = command->run(&call, error);
    call_clear(&call);
    return ok;
}

int main(int argc, char **argv) {
    /* Text is UTF-8 whatever the user's locale, and numbers keep their decimal point. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A closed pipe ends the program quietly; a file too large is an error like a full disk. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);

    Error error = {.fault = FAULT_WORK};
    bool ok = run(argc, argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && (ok || !error.message[0]))
        ok = fail_system(&error, "cannot write the result");
    if (!ok && error.message[0])
        fprintf(stderr, "morris: %s\n", error.message);
    return ok ? 0 : (int)error.fault;
}
