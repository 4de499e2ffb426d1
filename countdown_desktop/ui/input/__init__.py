"""Keys by name, and the filter that drops doubled presses."""
