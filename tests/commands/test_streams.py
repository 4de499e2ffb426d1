import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from countdown_desktop.cli import main

PROGRAM = [sys.executable, "-m", "countdown_desktop"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_standard_input_reads_the_same_however_it_was_saved(command, encoding, line_end):
    data = line_end.join(["25 4 100 : 25×4", "", "7 3 10", ""]).encode(encoding)
    code, out, _ = command("numbers", "-", stdin=data)
    assert (code, [json.loads(line)["value"] for line in out.splitlines()]) == (0, [100, 10])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_argument_that_the_locale_cannot_decode_keeps_its_accents(command, encoding):
    word = "café".encode(encoding).decode("ascii", errors="surrogateescape")
    assert command("letters", "FACE", "--word", word)[0] == 0


def test_closed_streams_are_no_fault(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.setattr("sys.stderr", None)
    assert (main(["letters", "-"]), main(["letters", "123"])) == (0, 2)
    assert capsys.readouterr().out == ""


@pytest.fixture
def closed_pipe(monkeypatch):
    """Its reader has already gone, as `head` may have."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("words", "stdin", "code"),
    [
        ("letters CAT --word cat", "", 0),
        ("letters CAT --word dog", "", 1),
        ("numbers 2 3 --target 6 --working 2*4 --json", "", 1),
        ("numbers -", "2 3 6 : 2*4\n", 1),
        ("letters -", "123\n", 2),
        ("rules box", "", 0),
        ("--help", "", 0),
    ],
)
def test_a_closed_pipe_is_silent_and_leaves_the_exit_code_alone(closed_pipe, words, stdin, code):
    command = [*PROGRAM, *words.split()]
    done = subprocess.run(command, input=stdin, stdout=closed_pipe, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (code, "")


def test_bad_input_is_still_bad_when_nobody_reads_the_complaint(closed_pipe):
    assert subprocess.call([*PROGRAM, "letters", "123"], stdout=closed_pipe, stderr=closed_pipe) == 2


def test_a_closed_pipe_ends_endless_input_without_judging_half_a_line(closed_pipe):
    with subprocess.Popen([*PROGRAM, "numbers", "-"], stdin=subprocess.PIPE, stdout=closed_pipe) as process:
        process.stdin.write(b"2 3 6 : 2*3\n2 3 6 : 2*")
        process.stdin.flush()
        assert process.wait(60) == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_standard_output_is_named():
    with Path("/dev/full").open("w") as full:
        words = [*PROGRAM, "rules", "box"]
        done = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "cannot write stdout" in line


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["leters", "CAT"], "no command leters"),
        (["letters", "CAT", "--js"], "--js"),
        (["--vers"], "--vers"),
        (["numbers", "1", "--target", "9" * 30], "9…"),
    ],
)
def test_a_slip_is_named_in_one_line(command, words, cause):
    code, out, err = command(*words)
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err
