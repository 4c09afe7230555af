#include "kernel.h"

#ifdef GOLF_HAS_WASM
#define VECTOR_WASM
#define SHORTFALLS golf_shortfalls_wasm
#include "shortfalls.h"
#endif
