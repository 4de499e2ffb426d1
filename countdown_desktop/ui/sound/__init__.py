"""What the app sounds like: effects, music and the voice."""
