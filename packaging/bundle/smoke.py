"""Tries an installed copy of the app, a wheel's or a bundle's, as a household would.

python3 packaging/bundle/smoke.py PROGRAM WINDOW_PROGRAM
"""

import filecmp
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.append(str(CHECKOUT))

from tests.real_window import rounds  # noqa: E402
from tests.real_window.driver import PATIENCE, Laptop, virtual_screen, why_no_screen  # noqa: E402


def carried_files(checkout: Path = CHECKOUT) -> list[Path]:
    """List what the app reads from inside its package, by its place in the checkout."""
    paths = [checkout / "LICENSE", *(checkout / "resources").rglob("*"), *(checkout / "i18n").glob("*.qm")]
    return sorted(path.relative_to(checkout) for path in paths if path.is_file())


def check_files(package: Path, checkout: Path = CHECKOUT) -> None:
    same, different, missing = filecmp.cmpfiles(checkout, package, carried_files(checkout), shallow=False)
    if wrong := different + missing:
        sys.exit(f"missing or different in {package}: {', '.join(map(str, wrong))}")
    print(f"{len(same)} files are in place: resources, translations and licences")


def check_sound_parts(app: Path) -> None:
    """Exit if the app lacks Qt's sound or speech. It would only keep silent, so nothing else would tell."""
    for part in ("PySide6/QtMultimedia.*", "PySide6/QtTextToSpeech.*", "plugins/texttospeech/*"):
        if not any(app.rglob(part)):
            sys.exit(f"{app} lacks {part}")


def check_voice(program: Path) -> None:
    """Start the process that speaks, as a bundle's window does."""
    command: list[Path | str] = [program, "--voice-process", "en_GB"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as voice:
        assert voice.stdout
        ready = voice.stdout.readline().strip() == b"ready"
        _, errors = voice.communicate(timeout=PATIENCE)
    assert b"Traceback" not in errors, errors
    print("it finds an English voice" if ready else "it finds NO English voice on this computer")


def _open_window(laptop: Laptop) -> None:
    """Start a game where no keys can be sent to it, and see that it is saved and stays open."""
    command = [*laptop.program, "play", "countdown", "--players", "Ann,Ben"]
    with subprocess.Popen(command, env=laptop.variables) as app:
        try:
            deadline = time.monotonic() + PATIENCE
            while not any(laptop.home.glob("games/*.json")):
                assert app.poll() is None and time.monotonic() < deadline, f"no game. {laptop.error_log()}"
                time.sleep(0.2)
            time.sleep(3)
            assert app.poll() is None and not laptop.error_log(), f"the window failed. {laptop.error_log()}"
        finally:
            app.kill()
    print("its window opens on a new game")


def _check_commands(laptop: Laptop) -> None:
    """Run the commands that load code or data only when it is asked for."""
    for command in sorted((CHECKOUT / "countdown_desktop" / "commands").glob("*.py")):
        if "def add_arguments" in command.read_text(encoding="utf-8"):
            assert f"countdown-desktop {command.stem}" in laptop.output(command.stem, "--help")
    (text := laptop.home / "words.txt").write_text("café\nschool\n", encoding="cp1252")
    for file in (text, CHECKOUT / "tests" / "cases" / "spreadsheets" / "words.xlsx"):
        assert {"CAFE", "SCHOOL"} <= set(laptop.output("words", file).split())
    print("every command loads, and a text file and a spreadsheet are read")
    laptop.output("letters", "NIEMALS", "--word", "niemals", "--dictionary", "german")
    print("a compressed word list is indexed")
    assert "animal" in laptop.output("define", "cat")
    print("a word's meaning is found")
    if sys.platform == "win32":  # Elsewhere Enchant is the system's, and may be absent.
        laptop.output("letters", "COLOURS", "--word", "colour", "--dictionary", "en_GB")
        print("Enchant checks a word")


def check_play(program: Path, window_program: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        laptop = Laptop([program], Path(home))
        _check_commands(laptop)
        if reason := why_no_screen():
            laptop.variables |= {name: text for name, text in os.environ.items() if name.startswith("QT_")}
            laptop.output("print", "pad", "--out", "pad.pdf")
            if sys.platform != "linux":
                _open_window(Laptop([window_program], Path(home), os.environ.get("DISPLAY", "")))
            print(f"printed a pad, but played NO round: {reason}")
            return
        with virtual_screen() as display:
            laptop = Laptop([program], Path(home), display)
            rounds.play_crashword_turn(laptop)
            rounds.play_letters_round(laptop)
            rounds.print_sheets(laptop)
            with Laptop([window_program], Path(home), display).open() as app:
                app.quit()
        print("played both games in a real window, and printed the sheets")


if __name__ == "__main__":
    check_voice(Path(sys.argv[2]))
    check_play(*map(Path, sys.argv[1:]))
