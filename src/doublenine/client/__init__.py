"""The client behind `doublenine connect`: a bot of this process at a seat on any server."""
