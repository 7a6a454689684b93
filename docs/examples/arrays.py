"""Calls rvmath on NumPy arrays: python3 arrays.py [LIBRARY]."""

import ctypes
import sys

import numpy as np
from numpy.typing import NDArray

SUFFIXES = {"float64": "", "float32": "f", "float16": "f16"}


def apply(library: ctypes.CDLL, name: str, x: NDArray[np.floating]) -> NDArray[np.floating]:
    """A function of one argument, such as "exp", on each element of x."""
    if x.dtype.name not in SUFFIXES or not x.dtype.isnative:
        raise TypeError(f"expected one of {', '.join(SUFFIXES)}, not {x.dtype}")
    function = library[f"rvmath_{name}{SUFFIXES[x.dtype.name]}_array"]
    array = np.ctypeslib.ndpointer(x.dtype, flags="C_CONTIGUOUS")
    function.argtypes = [ctypes.c_size_t, array, array]
    function.restype = None
    x = np.ascontiguousarray(x)
    out = np.empty_like(x)
    function(x.size, x, out)
    return out


if __name__ == "__main__":
    rvmath = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "librvmath.so.0")
    for dtype in (np.float64, np.float32):
        print(*apply(rvmath, "exp", np.array([0, 1, -np.inf], dtype)))
