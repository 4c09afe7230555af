#include "kernel.h"

#ifdef GOLF_HAS_WASM
#define VECTOR_WASM
#define ROW_KERNEL golf_rows_wasm
#include "turn.h"
#endif
