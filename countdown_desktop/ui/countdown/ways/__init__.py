"""The ways to play at the one table: a game, practice, the daily puzzle and the board for the room."""
