"""The service's home on a server: HTTP, WebSocket, a SQL journal and a pool of processes.

The API is public and is described in docs/api.md. The Python names in this package are not.
"""
