"""Measurements of speed and strength. `make bench` runs them; results are kept in `results/`."""
