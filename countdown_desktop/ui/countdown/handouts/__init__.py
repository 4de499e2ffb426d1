"""What only Countdown prints: conundrum cards, puzzle sheets and their answer keys."""
