"""Class lists: read from people's files, and kept by name."""
