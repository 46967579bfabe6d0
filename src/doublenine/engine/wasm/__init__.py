"""The kernel as WebAssembly, for the browser: the same source, and the same results.

`building` makes one file of every `@kernel`, and needs Numba. `calling` runs that file's entry
points with NumPy alone, on any `Machine`; `browser` is the machine under Pyodide.
"""
