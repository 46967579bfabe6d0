"""Opening the score sheets that people keep in spreadsheets."""
