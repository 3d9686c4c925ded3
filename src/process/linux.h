/* What the rest of this folder needs and POSIX does not offer. */
#pragma once

#include <stddef.h>

/* Has this process get `signal` when its parent dies, and inherit its descendants' orphans. */
void linux_adopt_orphans(int signal);

/* Kills every child of this process, and every orphan that this leaves. */
void linux_kill_children(void);

/* Of the processes below this one. */
struct usage {
    /* The most processor time that any one thread has had, with that of the children it waited for.
     * A sum would charge Java for the compiler and collector that run beside it. */
    double seconds;
    size_t memory; /* in bytes, resident in all of them together */
};

struct usage linux_usage(void);
