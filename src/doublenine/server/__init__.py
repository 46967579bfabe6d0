"""Rooms, their storage, and the HTTP and WebSocket API that the browser plays through.

The API is public and is described in docs/api.md. The Python names in this package are not.
"""
