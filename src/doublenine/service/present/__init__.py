"""Tables, moves and games in the shapes that clients draw, for rooms, the coach and study."""
