"""The solver's hot loops: typed Python that Numba compiles.

Kernels allocate nothing. They work in a `Workspace`, one block of memory a thread, and charge
their work to its `steps`.
"""
