"""Playing a match at the terminal: the seats, the screen, the prompt and the saving."""
