"""The fast kernel."""
