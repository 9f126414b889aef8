"""The solver's hot loops: typed Python that Numba compiles.

Kernels allocate nothing and check no bounds. They work in structs that the caller provides, and
subtract the work that they do from `graph.steps`. Callers must validate whatever they pass in.
compiler.py turns them into machine code, and structs.py and pointers.py give them their memory.

In this package a `cell` is always an integer: an index into `Grid.cells`, or without a grid any
number below MAX_CELLS. An `offset` is an index into one of the other flat arrays.
"""
