"""An import's report in a player's words."""

from countdown_desktop.storage.importing.reading import Report
from countdown_desktop.ui.i18n import phrase, say, translate

MOST_NOTES = 2000


def totals_text(report: Report) -> str:
    taken, *others = report.totals
    return "; ".join([say(taken), *map(phrase, others)])


def notes_text(report: Report) -> str:
    lines = [say(note) for note in report.notes[:MOST_NOTES]]
    if (more := len(report.notes) - MOST_NOTES) > 0:
        lines.append(translate("words_dialog", "…and %n more line(s)", "", more))
    return "\n".join(lines)
