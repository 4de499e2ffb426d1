import subprocess
import sys

import pytest

from countdown_desktop.storage.disk.text_files import looks_misread, read_text
from countdown_desktop.storage.settings import SettingsFile
from tests.support.saved_text import ENCODINGS, complaint


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_reads_the_same(tmp_path, encoding, line_end):
    path = tmp_path / "words.txt"
    path.write_bytes(f"canapé{line_end}“cat”{line_end}".encode(encoding))
    assert read_text(path, 1) == "canapé\n“cat”\n"


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04\x14\x00", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"%PDF-1.7", b"{\\rtf1 cat}", bytes(64)],
)
def test_other_kinds_of_file_are_refused(tmp_path, data):
    path = tmp_path / "words.xlsx"
    path.write_bytes(data)
    assert "not a text file" in complaint(read_text, path, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "a",
        "25×4",
        "ÉTÉ\nÊTRE\nHÔPITAL\nPÈRE\nFORÊT\n",
        "ÖL\nBÄR\nTÜR\n",
        "0. été\n1. élève\n2. thé\n",
        "“seal”\n“tiger”\n",
        "äpfel\ntür\n",
    ],
)
def test_short_texts_and_those_full_of_accents(tmp_path, text, encoding):
    (path := tmp_path / "words.txt").write_bytes(text.encode(encoding))
    assert read_text(path, 1) == text


@pytest.mark.parametrize("word", ["café", "hôtel", "garçon", "père", "château", "Müll", "schön", "Bär"])
def test_mac_roman_is_not_mistaken_for_other_words(tmp_path, word):
    (path := tmp_path / "words.txt").write_bytes(f"chat\n{word}\nchien\n".encode("mac_roman"))
    assert list(map(looks_misread, read_text(path, 1).split())) == [False, True, False]


def test_our_own_files_are_read_without_the_slow_imports():
    SettingsFile().set(language="fr", players={"a": "Zoë"})
    script = """
import sys
from countdown_desktop.storage.conundrums.packs import load_pack
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
print(SettingsFile().now.language, bool(load_pack("standard") and find_rules("quick")))
print(*{"charset_normalizer", "python_calamine", "multiprocessing"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["fr", "True"]
