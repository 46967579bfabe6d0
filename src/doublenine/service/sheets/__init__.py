"""Score sheets that any number of browsers keep together."""
