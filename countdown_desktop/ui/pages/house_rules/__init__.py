"""The dialog for house rules."""
