/* The DDL, saved queries, rule files and pages, which the build copies into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; /* from the project's root, such as "schema/rows.sql" */
    const char *text; /* followed by a NUL */
    size_t size;
} Embedded;

/* In order of path, ended by an entry with none. */
extern const Embedded embedded_files[];

enum { EMBEDDED_STEM_SIZE = 64 };

/* The file at FOLDER/STEM+SUFFIX, or NULL. */
const Embedded *embedded_find(const char *folder, const char *stem, const char *suffix);

/* The file in `folder` that follows `previous`, the first if that is NULL, or NULL at the end. */
const Embedded *embedded_next(const char *folder, const Embedded *previous);

/* The file's name without its folder and suffix. */
const char *embedded_stem(const Embedded *file, char stem[EMBEDDED_STEM_SIZE]);
