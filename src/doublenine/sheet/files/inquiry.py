"""Where a file can be read in two ways. A page asks; a command says how it chose, or stops."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from doublenine.messages import Message
from doublenine.sheet.errors import SheetError


@dataclass(frozen=True)
class Question:
    """A `doubt`, the `options` that settle it, and `advice` on how to settle it in the file.

    `taken` is the answer if it was `answered`, and otherwise the reading that is kept meanwhile.
    """

    key: str
    doubt: Message
    advice: Message
    options: Mapping[str, Message]
    taken: str | None
    answered: bool


class Unclear(SheetError):
    """A file that cannot be scored until a question is answered."""


@dataclass
class Inquiry:
    """The `answers` given for one file, and the `questions` and `notes` that reading it raises."""

    answers: Mapping[str, str] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def ask(
        self,
        topic: str,
        options: Sequence[str] | Mapping[str, Message],
        default: str | None = None,
        /,
        *,
        key: str = "",
        **params: Any,
    ) -> str:
        """The answer, or else the default. With neither, raises `Unclear`.

        The words are under `sheet.file.ask.TOPIC`: `doubt`, `advice`, and each plain option.
        """
        code, key = f"sheet.file.ask.{topic}", key or topic
        if not isinstance(options, Mapping):
            options = {option: Message(f"{code}.{option}", **params) for option in options}
        answered = self.answers.get(key) in options
        taken = self.answers[key] if answered else default
        doubt, advice = (Message(f"{code}.{part}", **params) for part in ("doubt", "advice"))
        self.questions.append(Question(key, doubt, advice, options, taken, answered))
        if taken is None:
            joined = "unclear_after_asking" if str(doubt).endswith("?") else "unclear"
            raise Unclear(f"sheet.file.{joined}", doubt=doubt, advice=advice)
        return taken

    def note(self, topic: str, /, **params: object) -> None:
        self.notes.append(Message(f"sheet.file.{topic}", **params))

    def told(self) -> tuple[Message, ...]:
        """The notes, and each open question as one, for a reader who cannot be asked."""
        open_ones = (
            Message("sheet.file.taken", doubt=q.doubt, taken=q.options[q.taken], advice=q.advice)
            for q in self.questions
            if q.taken is not None and not q.answered
        )
        return (*open_ones, *self.notes)
