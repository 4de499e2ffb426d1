"""The Countdown table."""
