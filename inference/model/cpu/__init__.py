"""Kernels that Numba compiles for this processor. They need no C compiler."""
