"""Hints, the tracker, reviews and retries over HTTP."""
