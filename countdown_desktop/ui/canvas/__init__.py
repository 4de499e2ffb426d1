"""The surface that every page is composed on, and the keys that reach it."""
