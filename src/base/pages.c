/* The core's one hint to the system about memory. */
#define _DEFAULT_SOURCE // NOLINT: the name is the C library's, and brings in madvise
#include "towerviz/base/memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

void memory_will_fill(void *items, size_t bytes) {
    const size_t page = (size_t)2 << 20;
    const size_t skipped = page - (uintptr_t)items % page;
#ifdef MADV_HUGEPAGE
    if (items && bytes > skipped + page)
        madvise((char *)items + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)skipped, (void)bytes;
#endif
}
