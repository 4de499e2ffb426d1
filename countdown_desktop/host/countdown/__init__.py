"""Countdown's own ways of playing: practice, the daily puzzle and puzzles for paper."""
