"""Looking ahead: deals that fit a view, weighted, and played out by a small network."""
