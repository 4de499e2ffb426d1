"""How to play, and what the app is."""
