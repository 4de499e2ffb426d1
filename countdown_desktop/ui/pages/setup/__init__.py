"""Who is playing, and by which rules."""
