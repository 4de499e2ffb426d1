"""Seats a class: a pasted column of names, or a kept list, as teams or with a seat each."""

from collections.abc import Sequence

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS, Seat, check_name, name_key
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.classes.sources import pasted_names
from countdown_desktop.ui.pages.classes.teams import choose_teams
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.parts.dialogs.ask import ask


def seat_teams(page: Page, line_up: LineUp, names: Sequence[str] = ()) -> bool:
    """Seat teams in place of whoever was at the table. Returns False if that is cancelled."""
    if teams := choose_teams(page, line_up.most, names, line_up.people.all):
        seats = [
            Seat(team.id, team.name, colour=colour, team=True)
            for team, colour in zip(teams, COLOURS, strict=False)
        ]
        line_up.add(seats, keep=False)
        line_up.seated = [seat.id for seat in seats]
    return bool(teams)


def seat_pasted(page: Page, line_up: LineUp, text: str) -> bool:
    """False if it is cancelled. Names that cannot each have a seat go straight into teams."""
    if not (names := pasted_names(page, text)):
        return False
    if not _will_do_for_seats(names, line_up.most):
        return seat_teams(page, line_up, names)
    question = translate("classes", "How should these %n name(s) play?", "", len(names))
    answer = ask(page, question, translate("classes", "A seat each"), translate("classes", "In teams…"))
    if answer != 0:
        return answer == 1 and seat_teams(page, line_up, names)
    if len({name_key(name) for name in (*names, *(seat.name for seat in line_up.seats))}) > line_up.most:
        line_up.seated = []
    _seat(line_up, names)
    return True


def _will_do_for_seats(names: Sequence[str], most: int) -> bool:
    try:
        for name in names:
            check_name(name)
    except Refusal:
        return False
    return len(names) == len(set(map(name_key, names))) <= most


def _seat(line_up: LineUp, names: Sequence[str]) -> None:
    """As guests, so that a class does not crowd the household's cards."""
    for name in names:
        seat = line_up.called(name)
        if seat.id not in line_up.everyone:
            seat = line_up.visitor(seat.name)
        line_up.add([seat], keep=False)
        line_up.sit(seat.id)
