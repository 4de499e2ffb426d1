"""The daily puzzle: who is playing, the table, and the household's scores."""
