"""Score sheets that any number of devices keep together, with or without a connection.

A sheet is a set of `changes` that only grows, so copies merge by union (`sync`). The changes give
its `lines`. `merge` lines up those that were written apart, a `book` sorts them into matches, and
a `page` gathers one match's into `rounds` and scores them.
"""
