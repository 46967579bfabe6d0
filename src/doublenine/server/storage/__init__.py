"""Append-only logs in SQLite or PostgreSQL. Rooms and score sheets are both kept in them."""
