"""The board for a whole room: a starter for a class, with no seats or scores."""
