"""The Crashword table."""
