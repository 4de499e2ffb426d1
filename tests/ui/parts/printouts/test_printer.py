"""Through Qt's own print dialog, to a real CUPS queue."""

import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.print_queue import QUEUE, PrintQueue, missing_tools
from tests.support.printed import A4

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        sys.platform != "linux" or bool(missing_tools()),
        reason="a print queue needs Linux with CUPS installed",
    ),
]


@pytest.fixture
def queue():
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="queue-") as folder:
        started = PrintQueue(Path(folder))
        try:
            started.add_printer()
            yield started
        finally:
            started.stop()


def test_the_chosen_paper_wins_and_nobody_gets_anothers_page_on_the_back(queue):
    told = queue.print("pad", "two-sided pad", "two-sided puzzles", "backs", "cancelled")
    assert told == ["Sent to the printer."] * 4 + ["Printing was cancelled."]
    jobs = queue.jobs()
    assert [(paper, pdf.sizes) for paper, _, pdf in jobs] == [("A4", {A4})] * 4
    assert [sides for _, sides, _ in jobs] == ["one-sided"] + ["two-sided-long-edge"] * 3
    wanted = [["Ann", "Ben"], ["Ann", "", "Ben", ""], ["Numbers:", "", "Answer key", ""], ["dashes", "backs"]]
    for (_, _, pdf), words in zip(jobs, wanted, strict=True):
        pages = [pdf.text(number) for number in range(len(pdf.pages))]
        assert all(word in page if word else not page for word, page in zip(words, pages, strict=True))


def test_a_queue_that_refuses_or_is_stopped_is_not_called_sent(queue):
    queue.run("cupsreject", QUEUE)
    [told] = queue.print("pad")
    assert told.startswith("The printer refused the pages") and "not accepting jobs" in told
    assert not queue.jobs()
    queue.run("cupsaccept", QUEUE)
    queue.run("cupsdisable", QUEUE)
    assert queue.print("pad") == ["The printer is stopped, so the pages wait in its queue."]


def test_with_no_printer_the_pdf_is_offered(queue):
    queue.run("lpadmin", "-x", QUEUE)
    assert queue.print("pad")[0].startswith("No printer is set up")
