/* `random_rules SEED` prints a random rule file, for the end-to-end tests. */
#include "support/random_rules.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: random_rules SEED\n", stderr);
        return 2;
    }
    return fputs(random_rules(strtoull(argv[1], NULL, 10)).text, stdout) < 0 || fflush(stdout);
}
