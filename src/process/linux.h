/* What the rest of this folder needs and POSIX does not offer. */
#pragma once

/* Has this process get `signal` when its parent dies, and inherit its descendants' orphans. */
void linux_adopt_orphans(int signal);

/* Kills every child of this process, and every orphan that this leaves. */
void linux_kill_children(void);

/* The most processor time that any one thread below this process has had, with that of the children
 * it waited for. A sum would charge Java for the compiler and collector that run beside it. */
double linux_busiest_seconds(void);
