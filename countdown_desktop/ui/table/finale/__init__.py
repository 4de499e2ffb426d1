"""The end of a game of either kind: the podium, the race and the awards."""
