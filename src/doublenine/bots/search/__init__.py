"""The Monte Carlo search that the levels and the coach share. Each line calls the next.

    best_move (the levels), evidence (the coach)   decide how many playouts each move gets
    monte_carlo                                    picks the search for a view's rules
    on_kernel, on_library                          draw deals, and return their `playouts`
    engine.search                                  the compiled loop and the networks

`values` says what a playout's points are worth, and `compiling` gets the kernels ready.
"""
