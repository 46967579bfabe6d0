"""From a file's text to TOML values.

One pass comes before the parser. It mends what editors and hands do to TOML, and refuses the
shapes on which the parser would take more than linear time or memory.
"""

import json
import re
import tomllib
from collections import Counter
from typing import Any

from doublenine.records.decoding import decode
from doublenine.records.errors import RecordError
from doublenine.rules.errors import quoted, require

MOST_ROUNDS = 10_000
# More of each kind of token than a round has any use for.
_MOST_IN_A_ROUND = {"equals": 10, "dot": 10, "open": 20, "word": 30, "curly": 30}
_DEEPEST = 6

# A string's closing quote is optional, so that no stretch of text is searched twice.
_TOKEN = re.compile(
    r"""
      (?P<round> (?i: \[\[ [ \t]*+ rounds? [ \t]*+ \]\] ) )
    | (?P<fence> \A \s*+ ``` \w*+ | ``` \s*+ \Z )
    | (?P<kept> \#[^\n]*+
        | \"\"\" (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
        | ''' (?: [^']++ | '(?!'') )*+ '{0,5} )
    | (?P<string> " (?: [^"\\]++ | \\. )*+ "? | ' [^']*+ '? )
    | (?P<curly> [“”„] [^“”"\n]*+ [“”"]? | [‘’] [^‘’'\n]*+ [‘’']? )
    | (?P<equals> = [^\S\n]*+ )
    | (?P<open> [\[{] )
    | (?P<close> [\]}] )
    | (?P<space> [\xa0\u2000-\u200b\u202f\u3000\ufeff] )
    | (?P<dot> \. )
    | (?P<word> [\w+-]++ )
    """,
    re.VERBOSE | re.DOTALL,
)
_BARE_VALUE = re.compile(r"""[^\s"'“”„‘’\[{#](?:[^\n#]|(?<=\S)#(?=\d))*+""")
_WHOLE_NUMBER = re.compile(r"[+-]?(?:0|[1-9](?:_?[0-9]){0,30})")
_LONGEST_WORD = 200
_BACKUP = re.compile(r'\s*\{\s*"format":\s*"doublenine-backup"')
_PLACE = re.compile(r"at line (\d+), column \d+")


def parse(data: bytes | str) -> dict[str, Any]:
    require("data", data, str, bytes, bytearray)
    text = decode(data)
    if _BACKUP.match(text):
        raise RecordError("records.is_a_backup")
    try:
        return tomllib.loads(_Mender(text).mended())
    except tomllib.TOMLDecodeError as error:
        raise _bad_syntax(text, str(error)) from error


def _bad_syntax(text: str, complaint: str) -> RecordError:
    found = _PLACE.search(complaint)
    if found is None and "Cannot" not in complaint:
        return RecordError("records.cut_short")
    lines = text.split("\n")
    line = int(found[1]) if found else len(lines)
    code = "records.said_twice" if complaint.startswith("Cannot") else "records.syntax"
    return RecordError(code, line=line, text=quoted(lines[line - 1].strip()))


class _Mender:
    """Valid TOML keeps its meaning, and every line keeps its number."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.depth = 0
        self.dots = 0
        self.seen: Counter[str] = Counter()

    def mended(self) -> str:
        pieces, copied = [], 0
        while token := _TOKEN.search(self.text, self.at):
            self.at = token.end()
            kind = str(token.lastgroup)
            self._check(kind, token[0])
            if (mended := self._mend(kind, token[0])) != token[0]:
                pieces += [self.text[copied : token.start()], mended]
                copied = self.at
        return "".join([*pieces, self.text[copied:]])

    def _check(self, kind: str, token: str) -> None:
        self.seen[kind] += 1
        self.depth += (kind == "open") - (kind == "close" and self.depth > 0)
        if kind == "dot":
            self.dots += 1
        elif kind in ("equals", "close"):
            self.dots = 0
        if kind == "round" and self.seen[kind] > MOST_ROUNDS:
            raise RecordError("records.too_many_rounds", most=MOST_ROUNDS)
        if kind in _MOST_IN_A_ROUND and self.seen[kind] > _MOST_IN_A_ROUND[kind] * MOST_ROUNDS:
            raise RecordError("records.too_much")
        if max(self.depth, self.dots) > _DEEPEST or (kind == "word" and len(token) > _LONGEST_WORD):
            line = self.text.count("\n", 0, self.at) + 1
            start = self.text.rfind("\n", 0, self.at) + 1
            text = self.text[start : start + _LONGEST_WORD].partition("\n")[0]
            raise RecordError("records.syntax", line=line, text=quoted(text.strip()))

    def _mend(self, kind: str, token: str) -> str:
        match kind:
            case "round":
                # The parser would keep [[Round]] apart from [[round]], and their order be lost.
                return "[[round]]"
            case "string" if "\n" in token and "=" not in token and token[-1] == token[0]:
                return token[0] * 2 + token + token[0] * 2
            case "curly" if len(token) > 1 and token[-1] in "“”\"‘’'":
                return _string(token[1:-1])
            case "fence":
                # A record that was copied out of a chat or a web page.
                return "\n" * token.count("\n")
            case "space":
                return " "
            case "word" if token.lower() in ("true", "false"):
                return token.lower()
            case "equals":
                bare = None if self.depth else _BARE_VALUE.match(self.text, self.at)
                if bare is None:
                    return "= "
                self.at = bare.end()
                return f"= {_value(bare[0].strip())} "
        return token


def _value(bare: str) -> str:
    if bare.lower() in ("true", "false") or _WHOLE_NUMBER.fullmatch(bare):
        return bare.lower()
    return _string(bare)


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
