"""Looking words up, and getting a dictionary ready."""
