"""The rules of Crashword."""
