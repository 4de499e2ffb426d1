"""Why something cannot be done, as a lasting code and its facts. `messages` has the sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Reason:
    code: str
    facts: Mapping[str, object] = field(default_factory=dict)


def because(code: str, /, **facts: object) -> Reason:
    return Reason(code, facts)


class Refusal(Exception):
    """An action or an input that is sent back; nothing has changed."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.reason = Reason(code, facts)

    @classmethod
    def of(cls, reason: Reason) -> "Refusal":
        return cls(reason.code, **reason.facts)


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark text for Qt's lupdate, which goes by this name, without importing Qt."""
    return text
