"""The painted things that only Countdown has."""
