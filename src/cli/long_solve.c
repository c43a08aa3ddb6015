#include "cli/long_solve.h"

#include "base/machine.h"
#include "base/text.h"
#include "cli/progress.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* About a second's work. Anything shorter needs no announcement. */
enum { LONG_SOLVE_SLOTS = 20000000, SPARE_MEMORY = 256 << 20 };

static atomic_bool interrupted;

static void interrupt(int signal_number) {
    (void)signal_number;
    atomic_store(&interrupted, true);
}

bool read_byte_size(const char *text, const char *what, uint64_t *bytes, Error *error) {
    static const char prefixes[] = "KMGT";
    char *unit;
    double amount = strtod(text, &unit);
    unit += strspn(unit, " ");
    const char *prefix = *unit ? strchr(prefixes, toupper((unsigned char)*unit)) : NULL;
    bool decimal = prefix && strcasecmp(unit + 1, "B") == 0;
    for (const char *step = prefixes; prefix && step <= prefix; step++)
        amount *= decimal ? 1000 : 1024;
    bool has_unit = prefix ? decimal || !unit[1] || strcasecmp(unit + 1, "iB") == 0 : !*unit;
    if (!has_unit || !(amount >= 1 && amount < 1e18))
        return refuse(error, "%s must be a size such as 6G or 500M, not '%.40s'", what, text);
    *bytes = (uint64_t)amount;
    return true;
}

/* Rounded up to the last digit that text_bytes() shows, so that the figure given would do. */
static Phrase needed(uint64_t bytes) {
    uint64_t unit = 1000;
    while (bytes / unit >= 1000)
        unit *= 1000;
    uint64_t step = bytes / unit < 100 ? unit / 10 : unit;
    return text_bytes((bytes + step - 1) / step * step);
}

void long_solve_state_needs(FILE *out, const PackedSolve *solve) {
    if (solve->slots == 0)
        fprintf(out, "%s needs nothing more: it is in %s.\n", solve->game->name,
                solve->database->path);
    else
        fprintf(out,
                "%s needs %s of memory and about %s of disk for %s%s symmetry-reduced positions.\n",
                solve->game->name, needed(solve->memory).text, text_bytes(solve->disk).text,
                solve->resumes ? "the remaining " : "", text_count(solve->slots).text);
}

bool long_solve_admit(PackedSolve *solve, Error *error) {
    uint64_t ceiling = solve->options.memory, memory = machine_memory();
    uint64_t disk = machine_disk(solve->database->path);
    const char *name = solve->game->name;
    if (solve->slots == 0)
        return true;
    if (ceiling && ceiling < solve->memory)
        return refuse(error, "%s needs %s of memory, and --memory allows %s", name,
                      needed(solve->memory).text, text_bytes(ceiling).text);
    if (memory < solve->memory || disk < solve->disk)
        return fail(error,
                    "%s is too large for this machine: its %s symmetry-reduced positions need %s "
                    "of memory and about %s of disk, and %s and %s are free%s",
                    name, text_count(solve->slots).text, needed(solve->memory).text,
                    text_bytes(solve->disk).text, text_bytes(memory).text, text_bytes(disk).text,
                    game_has_captures(solve->game) ? "; --max-men solves its endgames" : "");
    /* Beyond this, memory spares little loading. Half of what is spare is left to the machine. */
    ceiling = ceiling ? ceiling : solve->memory + solve->memory / 4 + SPARE_MEMORY;
    uint64_t most = solve->memory + (memory - solve->memory) / 2;
    solve->options.memory = ceiling < most ? ceiling : most;
    return true;
}

bool long_solve_run(PackedSolve *solve, Error *error) {
    if (solve->slots >= LONG_SOLVE_SLOTS)
        long_solve_state_needs(stderr, solve);
    /* A second Ctrl-C kills at once, which is safe too, but leaves the log beside the file. */
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND | SA_RESTART},
                     before[2];
    sigaction(SIGINT, &action, &before[0]);
    sigaction(SIGTERM, &action, &before[1]);
    Progress progress = progress_start(solve->game->name);
    solve->options.stop = &interrupted;
    solve->options.progress = progress_show;
    solve->options.progress_context = &progress;
    bool ok = packed_solve_run(solve, error);
    progress_finish(&progress);
    solve->options.progress_context = NULL;
    sigaction(SIGINT, &before[0], NULL);
    sigaction(SIGTERM, &before[1], NULL);
    Error cause = *error;
    if (!ok && cause.fault == FAULT_WORK && solve->has_begun)
        fail(error, "%s; what is solved is kept, and the same command%s goes on from there",
             cause.message, solve->replace ? " without --replace" : "");
    return ok;
}
