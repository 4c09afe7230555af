"""Which vector instructions the kernels use. Every path gives the same answers."""

import os

cdef dict PATHS = {
    "portable": PATH_PORTABLE,
    "neon": PATH_NEON,
    "wasm": PATH_WASM,
    "avx2": PATH_AVX2,
    "avx512": PATH_AVX512,
}
cdef CodePath in_use = golf_best_code_path()

# Those that this CPU runs, the fastest last.
AVAILABLE = tuple(
    [
        name
        for name, path in PATHS.items()
        if path in (PATH_PORTABLE, in_use) or (path, in_use) == (PATH_AVX2, PATH_AVX512)
    ]
)


def current():
    """The name of the path in use."""
    return list(PATHS)[in_use]


def use(str name not None):
    """Switches to another path, for tests and benchmarks."""
    global in_use
    if name not in AVAILABLE:
        raise ValueError(f"this CPU runs only {', '.join(AVAILABLE)}")
    in_use = PATHS[name]


cdef CodePath path_in_use() noexcept nogil:
    return in_use


if os.environ.get("GOLF_SIMD", "").lower() in AVAILABLE:
    use(os.environ["GOLF_SIMD"].lower())
