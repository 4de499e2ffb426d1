import json

from countdown_desktop.storage.games.saves import path_for


def give(table, seat, points):
    def fill_in(form):
        form.who.setCurrentIndex(seat)
        form.points.setValue(abs(points))
        (form.give if points > 0 else form.take).setChecked(True)
        form.accept()
        trouble = form.trouble.text()
        if form.isVisible():
            form.reject()
        return trouble

    return table.in_dialog(lambda: table.press("Ctrl+G"), fill_in)


def test_points_from_the_table_show_on_the_sheet_and_in_the_recap_and_undo_takes_them_back(table, command):
    table.sit(bonus_points=True)
    give(table, 1, 3)
    assert (table.game.totals, table.cost) == ((0, 3), "Ben is given 3 points")
    assert table.page.items["pad"].lines[0].points == ("", "+3")
    saved = path_for(table.host.record)
    assert json.loads(command("recap", saved, "--json")[1])["rounds"][0]["bonuses"] == [0, 3]
    assert "Ben: +3 from the table" in command("recap", saved)[1]
    table.press("Ctrl+Z")
    assert table.game.totals == (0, 0)


def test_the_dialog_says_why_points_cannot_be_taken(table):
    assert give(table.sit(bonus_points=True), 0, -1) == "Ann does not have that many points"
