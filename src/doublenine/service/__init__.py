"""Rooms, sheets and the coach: commands in, events and states out.

It knows no transport and no database, only a `Journal` and a `Pool`, so the same code runs in
`server/` and in the browser. Its routes are public (docs/api.md); its Python names are not.
"""
