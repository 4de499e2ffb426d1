"""What Countdown keeps for one person: tries at the daily puzzle, and progress."""
