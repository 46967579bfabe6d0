"""What a room and its clients send each other."""
