"""Score sheets that any number of devices keep together, with or without a connection.

A sheet is a set of `changes` that only grows, so copies merge by union (`sync`). The changes give
its `lines`. `merge` makes `items` of them, lining up those that were written apart. A `book` sorts
those into matches, and a `page` gathers one match's into `rounds` and scores them.
"""
