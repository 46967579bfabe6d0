"""Every reading that a file allows is tried. They agree, or there is a question.

The reader calls `choose` wherever the file's shape allows more than one thing, and is run again
for each option. A reading is dropped if it is `Refuted`, or if the file says less against another.
"""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from doublenine.messages import Message
from doublenine.messages.catalogue import catalogue
from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.table import Place, Row
from doublenine.sheet.sheet import Sheet

Answers = Mapping[str, str]
Options = Sequence[str] | Mapping[str, Message]

_OWN_FLAGS = ("cells", "game")
_MOST_NAMED = 4


@dataclass(frozen=True)
class Question:
    """Its words are under `code`: the `doubt`, each option and perhaps `advice`.

    `taken` is the option that a reading follows. `totals` has the score after each option that
    leaves nothing else open.
    """

    key: str
    code: str
    params: Mapping[str, Any]
    options: Mapping[str, Message]
    taken: str | None = None
    totals: Mapping[str, Sheet] = field(default_factory=dict)

    @property
    def doubt(self) -> Message:
        return Message(f"{self.code}.doubt", **self.params)

    @property
    def stop(self) -> "Unclear":
        """For those who cannot be asked: the doubt, and the flags that settle it."""
        flag = f"--{self.key} " if self.key in _OWN_FLAGS else f"--answer {self.key}="
        values = (f'"{value}"' if " " in value else value for value in self.options)
        flags = tuple(flag + value for value in values)[:_MOST_NAMED]
        own = f"{self.code}.advice"
        code = own if own in catalogue("en") else "sheet.file.say_which"
        advice = Message(code, flags=flags, **self.params)
        joined = "unclear_after_asking" if str(self.doubt).endswith("?") else "unclear"
        return Unclear(f"sheet.file.{joined}", doubt=self.doubt, advice=advice)


class Unclear(SheetError):
    """A file that cannot be scored until a question is answered."""


class Refuted(SheetError):
    """A reading that the rules or the file itself rule out."""


@dataclass
class Findings:
    """What a reading has made of the file so far. `game` is None unless something names it."""

    rows: list[Row] = field(default_factory=list)
    layout: str | None = None
    is_export: bool = False
    game: str | None = None
    rules: Rules | None = None
    has_target: bool = False
    cells: str | None = None


@dataclass
class Inquiry:
    """One reading of a file: from the `answers`, along a `path` of choices, to a `sheet`.

    It may end in an `error` or an open `question` instead. `roles` says what each line and column
    was taken for, and `against` what speaks against it.
    """

    answers: Answers
    path: Answers
    choices: list[Question] = field(default_factory=list)
    settled: list[Question] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    roles: dict[Place, str] = field(default_factory=dict)
    found: Findings = field(default_factory=Findings)
    against: set[str] = field(default_factory=set)
    question: Question | None = None
    sheet: Sheet | None = None
    error: DominoError | None = None

    def choose(self, topic: str, options: Options, key: object = "", /, **params: Any) -> str:
        """The answer if there is one. Otherwise each option is followed in a reading of its own."""
        asked = self._question(topic, options, key, params)
        if asked.taken is None and len(options) > 1:
            asked = replace(asked, taken=self.path.get(asked.key, next(iter(options))))
            self.choices.append(asked)
        return asked.taken or next(iter(options))

    def ask(self, topic: str, options: Options, key: object = "", /, **params: Any) -> str:
        """For what only a person can know. Without an answer, this reading ends here."""
        asked = self._question(topic, options, key, params)
        if asked.taken is None:
            self.question = self.question or asked
            raise asked.stop
        return asked.taken

    def doubt(self, topic: str, /, **params: Any) -> None:
        """Counts against this reading. If it is kept all the same, somebody must confirm it."""
        if topic not in self.against:
            self.against.add(topic)
            asked = self._question(topic, {"yes": Message("sheet.file.as_written")}, "", params)
            if asked.taken is None and self.answers.get("sure") != "yes":
                self.question = self.question or asked

    def note(self, topic: str, /, **params: object) -> None:
        self.notes.append(Message(f"sheet.file.{topic}", **params))

    def result(self) -> Sheet:
        if self.question:
            raise self.question.stop
        if self.sheet is None:
            raise self.error or AssertionError
        return self.sheet

    def _question(self, topic: str, options: Options, key: object, params: Any) -> Question:
        code, name = f"sheet.file.ask.{topic}", str(key) or topic
        if not isinstance(options, Mapping):
            options = {option: Message(f"{code}.{option}", **params) for option in options}
        answer = self.answers.get(name)
        asked = Question(name, code, params, options, answer if answer in options else None)
        if asked.taken:
            self.settled.append(asked)
        return asked


def agreed(read: Callable[[Inquiry], Sheet], answers: Answers, most: int) -> Inquiry:
    """The reading that all agree with; or one of them, with the `question` that parts them."""
    readings: list[Inquiry] = []
    paths: deque[dict[str, str]] = deque([{}])
    while paths and len(readings) < most:
        path = paths.popleft()
        readings.append(reading := Inquiry(answers, path))
        try:
            reading.sheet = read(reading)
        except DominoError as error:
            reading.error = error
        for choice in reading.choices[len(path) :]:
            paths += (path | {choice.key: other} for other in list(choice.options)[1:])
            path = path | {choice.key: str(choice.taken)}
    if paths:  # There are too many to try, so one is settled first.
        return replace(readings[0], question=replace(readings[0].choices[0], taken=None))
    standing = [each for each in readings if not isinstance(each.error, Refuted)] or readings[:1]
    if not any(each.sheet or each.question for each in standing):
        return standing[0]
    scored = [each.against for each in standing if each.sheet]
    return _parted([r for r in standing if not any(less < r.against for less in scored)], 0)


def _parted(readings: list[Inquiry], depth: int) -> Inquiry:
    """All these readings made the same first `depth` choices."""
    if len({_outcome(reading) for reading in readings}) == 1:
        return readings[0]
    asked = readings[0].choices[depth]
    after = {o: [r for r in readings if r.choices[depth].taken == o] for o in asked.options}
    outcomes = {option: frozenset(map(_outcome, own)) for option, own in after.items() if own}
    if len(set(outcomes.values())) == 1:
        return _parted(after[next(iter(outcomes))], depth + 1)
    options = {option: asked.options[option] for option in outcomes}
    totals = {o: s for o, own in outcomes.items() if len(own) == 1 and (s := after[o][0].sheet)}
    return replace(readings[0], question=replace(asked, options=options, taken=None, totals=totals))


def _outcome(reading: Inquiry) -> object:
    sheet = reading.sheet
    return (sheet.players, sheet.totals, sheet.winners) if sheet else str(reading.error)
