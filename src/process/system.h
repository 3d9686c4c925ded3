/* What the rest of this folder needs and POSIX does not offer. linux.c and macos.c each have it. */
#pragma once

#include <stddef.h>

char *const *system_environment(void);

/* Has this process get `signal` when its parent dies, and inherit its descendants' orphans. */
void system_adopt_orphans(int signal);

/* Kills every child of this process, and every orphan that this leaves. */
void system_kill_children(void);

/* Of the processes below this one. */
struct usage {
    /* The most processor time that any one thread has had, with that of the children it waited for.
     * A sum would charge Java for the compiler and collector that run beside it. */
    double seconds;
    size_t memory; /* in bytes, resident in all of them together */
};

struct usage system_usage(void);
