"""Past games, and what the players in them are called today."""
