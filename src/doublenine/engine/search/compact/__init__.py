"""The search on the compact kernel."""
