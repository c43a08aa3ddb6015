/* Stands in for libFuzzer: gives a target each file of a folder. */
#include "fuzz/fuzz.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void replay_file(const char *path) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    require(file && fstat(fileno(file), &status) == 0);
    size_t size = status.st_size;
    uint8_t *data = malloc(size ? size : 1);
    require(data && fread(data, 1, size, file) == size);
    fclose(file);
    fprintf(stderr, "%s\n", path);
    LLVMFuzzerTestOneInput(data, size);
    free(data);
}

int main(int argc, char **argv) {
    glob_t seeds;
    require(argc == 2 && chdir(argv[1]) == 0 && glob("*", 0, NULL, &seeds) == 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++)
        replay_file(seeds.gl_pathv[i]);
    globfree(&seeds);
    return 0;
}
