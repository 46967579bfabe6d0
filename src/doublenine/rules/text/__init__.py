"""The rules in words and pictures: reading tiles, telling a round, and drawing its table."""
