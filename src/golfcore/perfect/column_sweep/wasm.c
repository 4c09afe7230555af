#include "kernel.h"

#ifdef GOLF_HAS_WASM
#define VECTOR_WASM
#define ADVANCE golf_advance_wasm
#include "advance.h"
#endif
