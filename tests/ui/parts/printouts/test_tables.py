import pytest

from countdown_desktop.ui.parts.printouts.tables import TitledTable, titled_tables
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_long_table_runs_on_under_its_headings_and_the_next_follows_it(tmp_path):
    league = TitledTable("This year", ("Name", "Wins"), [(f"<b>P{row}</b>", row) for row in range(30)])
    pairs = TitledTable("Head to head", ("Pair", "Games"), [("Ann and Ben", 3)])
    pdf = Pdf.of(titled_tables("League", [league, pairs]), tmp_path)
    assert len(pdf.pages) == 2 and pdf.blank_margins(0)
    assert all("ThisyearNameWins" in pdf.letters(page) for page in (0, 1))
    assert all(f"<b>P{row}</b>{row}" in pdf.letters() for row in range(30))
    assert pdf.letters(1).endswith("HeadtoheadPairGamesAnnandBen3")


def test_a_long_cell_gets_more_lines_and_a_narrow_column_keeps_its_width():
    table = TitledTable("", ("Team", "Who"), [("Owls", "Ann"), ("Foxes", ", ".join(["Ann Smith"] * 30))])
    short, long = map(table.height_of, table.rows)
    assert long > 2 * short and 40 < table.widths[0] < 80


def test_spare_width_goes_to_the_names_so_that_figures_stay_together(qapp):
    table = TitledTable("", ("Place", "Name", "Wins", "Games played"), [(1, "Ann", 2, 6)])
    place, name, wins, games = table.widths
    assert name > place + wins + games
