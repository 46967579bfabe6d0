"""Judging play: two products, which share only `estimate`, `margins` and `workers`.

The arena measures bots: `arena` and `ranking`. The coach teaches people: `hints`, `review` and
`tracker`, with their workings in `coach`.
"""
