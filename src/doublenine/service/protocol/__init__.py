"""The shapes on the wire that several subjects share. Each subject keeps its own beside it."""
