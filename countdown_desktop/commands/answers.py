"""How `letters` and `numbers` answer: one puzzle from the arguments, or one a line from standard input."""

import json
from collections.abc import Callable

from countdown_desktop.commands.typed import input_lines
from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Reason, Refusal

LONGEST_LINE = 1000

Answer = dict[str, object]


def check(valid: bool, reason: Reason) -> Answer:
    return {"valid": valid, "reason": reason.code, "message": sentence(reason)}


def exit_code(answer: Answer) -> int:
    return 2 if "error" in answer else 1 if answer.get("valid") is False else 0


def verdict_line(answer: Answer) -> str:
    return f"{'valid' if answer['valid'] else 'not valid'}: {answer['message']}"


def print_json(answer: Answer) -> None:
    print(json.dumps(answer, ensure_ascii=False), flush=True)


def answer_lines(solve: Callable[[str], Answer]) -> int:
    """Print one JSON line for each line that is not blank; the exit code is the worst seen."""
    worst = 0
    for line in input_lines(LONGEST_LINE):
        try:
            if len(line) > LONGEST_LINE:
                raise Refusal("line_too_long", longest=LONGEST_LINE)
            answer = solve(line.strip())
        except Refusal as refusal:
            answer = check(False, refusal.reason) | {"error": sentence(refusal.reason)}
        print_json(answer)
        worst = max(worst, exit_code(answer))
    return worst
