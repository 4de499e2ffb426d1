"""The best words and the best sums."""
