"""One reader for the tables that people bring: word lists, packs and class lists."""
