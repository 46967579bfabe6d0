"""Club nights: draws, standings and ratings, as pure functions of results."""
