"""The history: the games that have been played, and the players who played them."""
