/* What this machine has to spare, in bytes; UINT64_MAX where the system does not say. */
#pragma once

#include <stdint.h>

/* The least of the system's available memory, the container's limit and the process's own. */
uint64_t machine_memory(void);

/* On the disk that holds this file. */
uint64_t machine_disk(const char *path);
