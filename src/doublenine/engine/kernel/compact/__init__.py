"""The compact kernel: a set of tiles is one word, and a whole position stays in registers."""
