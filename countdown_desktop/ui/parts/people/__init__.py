"""The people of the household, on any page."""
