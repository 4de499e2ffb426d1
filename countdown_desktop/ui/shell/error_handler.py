"""An unexpected error stops the clock, saves the game, and says where the game and the log are."""

from types import TracebackType

from PySide6.QtCore import QTimer

from countdown_desktop.storage.disk.error_log import log_error
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.shell.window import MainWindow


class ErrorHandler:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._showing = False
        self._shown: set[str] = set()

    def catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # An error in painting comes back with every frame, and must not bury the table in notices.
        if self._showing or repr(error) in self._shown:
            return
        self._showing = True
        self._shown.add(repr(error))
        message = say(log_error(error))
        # Not from here: the error may have come in the middle of painting.
        QTimer.singleShot(0, self._window, lambda: self._show_message(message))

    def _show_message(self, message: str) -> None:
        lines = [message]
        if table := self._window.table:
            try:
                table.host.pause()
            except Exception as error:  # The table that failed may fail again as it is redrawn.
                log_error(error)
            table.host.save()
            if trouble := table.host.save_trouble:
                lines.append(say(trouble))
            elif path := getattr(table.host.store, "path", None):
                lines.append(
                    translate("dialogs", "Your game is safe. It is saved as {path}").format(path=path)
                )
        ask(self._window, "\n\n".join(lines))
        self._showing = False
