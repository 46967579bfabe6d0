"""Score sheets that any number of devices keep together, with or without a connection.

A sheet is a set of `changes` that only grows, so copies merge by union (`sync`). A `book` sorts
them into matches, a `page` scores one match, and `rounds` settles what was said of one round.
"""
