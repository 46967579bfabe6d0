"""The hands that a seat cannot see: what they can hold, and rounds with them filled in."""
