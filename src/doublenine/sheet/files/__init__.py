"""Score sheets as files: the export, and reading the sheets that people keep."""
