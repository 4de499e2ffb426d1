"""Pages with only what a test needs on them, for trying what all pages share."""

from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.table import places
from countdown_desktop.ui.table.table import Table
from tests.support.seating import setup_for


def show_page(players, compose):
    """A page that `compose(page)` lays out."""

    class PlainPage(Page):
        def compose(self):
            compose(self)

    players.window.turn_to(PlainPage)
    players.settle()
    return players.page


class PlainTable(Table):
    """Either game, with a prompt, a clock and a hint. It is played through the host and the seats."""

    puzzle_open = False

    def compose_play(self):
        self.printed_board(places.PLAY)
        self.say_prompt(places.PROMPT, "Play")
        self.clocks.dial(places.MIDDLE)
        self.status_line(places.FOOT, "Press Space")
        self.main_button(places.MAIN, "Go", lambda: None)


def sit_plainly(players, game="countdown", count=3, setup=None, **rules):
    table = PlainTable(players.window, begin_game(setup or setup_for(game, count, **rules), players.time))
    table.changed.connect(players.window._on_change)
    players.window._replace_page(table, table)
    players.settle()
    return table
