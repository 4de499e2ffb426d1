"""Wires storage, host and window together."""
