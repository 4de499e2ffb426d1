"""Builders and checks for the bundled words, conundrums, dice, sounds, icon and translations."""
