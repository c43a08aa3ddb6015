#include "base/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

/* The number after `label` at the start of one of the file's lines. */
static uint64_t read_figure(const char *path, const char *label, uint64_t unit) {
    uint64_t figure = UINT64_MAX;
    FILE *file = fopen(path, "r");
    for (char line[128]; file && fgets(line, sizeof line, file);) {
        if (strncmp(line, label, strlen(label)) != 0)
            continue;
        char *end;
        uint64_t number = strtoull(line + strlen(label), &end, 10);
        figure = end > line + strlen(label) ? number * unit : figure;
        break;
    }
    if (file)
        fclose(file);
    return figure;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

uint64_t machine_memory(void) {
    struct rlimit limit;
    return least(least(read_figure("/proc/meminfo", "MemAvailable:", 1024),
                       read_figure("/sys/fs/cgroup/memory.max", "", 1)),
                 getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : UINT64_MAX);
}

uint64_t machine_disk(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}
