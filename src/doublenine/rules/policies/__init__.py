"""The things that games do differently, one policy a file. A game is a choice of each."""
