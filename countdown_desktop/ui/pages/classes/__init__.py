"""Class lists in the window: keeping them, picking one, and splitting it into teams."""
