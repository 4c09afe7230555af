/* What differs from one compiler or system to another, in dealing with memory. */
#ifndef GOLF_PAGES_H
#define GOLF_PAGES_H

#include <stdlib.h>

#if defined(__GNUC__) || defined(__clang__) /* into the nearest cache */
#define PREFETCH_NEAR(address) __builtin_prefetch(address, 0, 3)
#else
#define PREFETCH_NEAR(address) (void)(address)
#endif

#if defined(__SANITIZE_ADDRESS__) /* so that it guards a reused block as it would a new one */
#include <sanitizer/asan_interface.h>
#define FORBID(memory, size) __asan_poison_memory_region(memory, size)
#define ALLOW(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define FORBID(memory, size) ((void)(memory), (void)(size))
#define ALLOW(memory, size) ((void)(memory), (void)(size))
#endif

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
#include <sys/mman.h>
#endif

/* As `realloc` and `free`. On Linux the block gets pages of its own, which grow without a copy.
 * They are large ones, since mapping small ones can take longer than the search that fills them. */
#if defined(MREMAP_MAYMOVE) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) &&  \
    !defined(__EMSCRIPTEN__)
static inline void *resize_pages(void *pages, size_t size, size_t wanted) {
    pages = pages ? mremap(pages, size, wanted, MREMAP_MAYMOVE)
                  : mmap(NULL, wanted, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return NULL;
    madvise(pages, wanted, MADV_HUGEPAGE);
    return pages;
}

static inline void free_pages(void *pages, size_t size) { munmap(pages, size); }
#else
static inline void *resize_pages(void *pages, size_t size, size_t wanted) {
    return (void)size, realloc(pages, wanted);
}

static inline void free_pages(void *pages, size_t size) { (void)size, free(pages); }
#endif

#endif
