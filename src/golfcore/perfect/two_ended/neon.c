#include "kernel.h"

#ifdef GOLF_HAS_NEON
#define VECTOR_NEON
#define SHORTFALLS golf_shortfalls_neon
#include "shortfalls.h"
#endif
