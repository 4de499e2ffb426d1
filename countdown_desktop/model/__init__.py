"""The rules of both games: no Qt, no files, no system clock, no global random."""
