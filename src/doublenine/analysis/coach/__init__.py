"""The coach's workings. Its entry points are `analysis.hints`, `review` and `tracker`."""
