"""The family league."""
