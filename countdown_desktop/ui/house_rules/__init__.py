"""The dialogs for house rules, household words and imports, and the page that explains the games."""
