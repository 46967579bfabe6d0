"""Append-only logs in SQLite or PostgreSQL. Everything that the server keeps is in one."""
