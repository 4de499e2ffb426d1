"""The rules of Countdown."""
