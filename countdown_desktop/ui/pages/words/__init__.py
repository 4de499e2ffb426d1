"""The dialog for the household's words, dictionaries and conundrum packs."""
