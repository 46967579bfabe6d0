"""The service's second home: a worker in the browser, under Pyodide (docs/offline.md).

Only `entry` touches JavaScript. The rest runs anywhere, and is tested as ordinary Python.
"""
