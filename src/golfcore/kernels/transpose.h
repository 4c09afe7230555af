/* Transposes 16 lines of 16 bytes, within each part of a vector. */
#ifndef GOLF_TRANSPOSE_H
#define GOLF_TRANSPOSE_H

#include "vector.h"

INLINE void zip(Vector *a, Vector *b) {
    const Vector low = zip_low(*a, *b);
    *b = zip_high(*a, *b);
    *a = low;
}

/* Each zip trades one bit of a byte's line number for one bit of its lane. */
INLINE void zip_lines(Vector lines[16], int distance) {
    for (int pair = 0; pair < 8; pair++) {
        const int line = pair / distance * 2 * distance + pair % distance;
        zip(&lines[line], &lines[line + distance]);
    }
}

INLINE void transpose(Vector lines[16]) {
    zip_lines(lines, 8);
    zip_lines(lines, 4);
    zip_lines(lines, 2);
    zip_lines(lines, 1);
}

#endif
