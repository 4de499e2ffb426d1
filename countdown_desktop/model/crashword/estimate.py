"""How long a game of Crashword is likely to last."""

from countdown_desktop.model.house_rules import HouseRules

# A line through the simulated box game to 100: 27, 48 and 68 minutes for two, four and six seats.
_BASE_MINUTES = 6.7
_MINUTES_A_SEAT = 10.25

# Guesses, in seconds for each turn that reaches the letter dice. They only scale that line.
_HANDLING = 15
_EMPTY_ROLLS = 3
_UNTIMED = 45


def estimated_minutes(seat_count: int, rules: HouseRules) -> int:
    box = HouseRules()
    distance = rules.winning_score / box.winning_score
    pace = _turn_seconds(rules) / _turn_seconds(box)
    return max(1, round((_BASE_MINUTES + _MINUTES_A_SEAT * seat_count) * distance * pace))


def _turn_seconds(rules: HouseRules) -> int:
    return (rules.clock_seconds or _UNTIMED) + _HANDLING + (0 if rules.always_a_wild else _EMPTY_ROLLS)
