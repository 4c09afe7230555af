/* Getting memory from the system. Mapping it, page by page, can take longer than the search that
 * fills it. */
#ifndef GOLF_PAGES_H
#define GOLF_PAGES_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#if defined(__linux__)
#include <sys/mman.h>
#endif

/* glibc hands freed memory straight back to the system, until it has seen a block this large come
 * and go. From then on it keeps that much for the next search. The block is never touched. */
static inline void keep_freed_memory(void) {
    void *volatile block = malloc(4 << 20);
    free(block);
}

/* A block this large is always mapped afresh, so whatever has been kept would add to the peak. */
static inline void before_taking(size_t size) {
#ifdef __GLIBC__
    if (size >= 32 << 20) malloc_trim(0);
#endif
    (void)size;
}

static inline void prefer_large_pages(void *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    const uintptr_t start = (uintptr_t)memory, large = (uintptr_t)1 << 21;
    const uintptr_t first = (start + large - 1) / large * large;
    const uintptr_t end = (start + size) / large * large;
    if (first < end) madvise((void *)first, end - first, MADV_HUGEPAGE);
#endif
    (void)memory, (void)size;
}

/* As `realloc` and `free`, for a block that grows. On the heap, each step would copy it and leave a
 * hole behind, so a large one gets pages of its own. */
#if defined(MREMAP_MAYMOVE) && !defined(__SANITIZE_ADDRESS__)
enum { OWN_PAGES = 2 << 20 };

static inline void free_growing(void *block, size_t size) {
    if (size < OWN_PAGES) free(block);
    else munmap(block, size);
}

static inline void *resize_growing(void *block, size_t size, size_t wanted) {
    void *result;
    if (size < OWN_PAGES && wanted < OWN_PAGES) return realloc(block, wanted + 1);
    if (wanted < OWN_PAGES) result = malloc(wanted + 1);
    else if (size >= OWN_PAGES) result = mremap(block, size, wanted, MREMAP_MAYMOVE);
    else result = mmap(NULL, wanted, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!result || result == MAP_FAILED) return NULL;
    if (wanted >= OWN_PAGES) madvise(result, wanted, MADV_HUGEPAGE);
    if (block && (size < OWN_PAGES || wanted < OWN_PAGES)) {
        memcpy(result, block, size < wanted ? size : wanted);
        free_growing(block, size);
    }
    return result;
}
#else
static inline void free_growing(void *block, size_t size) { (void)size, free(block); }

static inline void *resize_growing(void *block, size_t size, size_t wanted) {
    return (void)size, realloc(block, wanted + 1);
}
#endif

#endif
