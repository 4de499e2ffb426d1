"""The board for the room."""

from msgspec.structs import replace

from tests.support.starter_players import dealt, open_starter


def board(tour):
    open_starter(tour)
    for key, kind in zip("LNC", ("letters", "numbers", "conundrum"), strict=True):
        _choose(tour, key, "1" if key == "L" else "3")
        tour.see(f"starter-{kind}")
        tour.press("Return")
        tour.wait(12)
        if key == "N":
            tour.see_second_window("second-window-starter")
            tour.press("Space")
            tour.see("starter-paused")
            tour.press("Space")
        tour.wait(18)
        if key == "C":
            tour.see("starter-time-up")
        tour.press("Return")
        tour.see(f"starter-{kind}-answers")
    rules = tour.settings.now.rules
    tour.settings.set(rules=replace(rules, clock_seconds=0, board_letters=12, target_range=(2000, 2100)))
    for key, kind in zip("LNC", ("letters", "numbers", "conundrum"), strict=True):
        _choose(tour, key, "1")
        tour.see(f"starter-{kind}-no-clock")
    tour.settings.set(rules=replace(rules, conundrum_pack="gone"))
    dealt(tour)
    tour.see("starter-no-pack")


def _choose(tour, *keys):
    tour.press(*keys)
    dealt(tour)
