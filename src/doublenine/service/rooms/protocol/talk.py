"""Table talk: a few fixed phrases, which each client words in its own language."""

from typing import Literal

from doublenine.service.protocol.base import Sent

# None says anything of tiles, numbers or what to play.
Phrase = Literal[
    "hello",
    "luck",
    "nice",
    "ouch",
    "take_that",
    "thanks",
    "moment",
    "hurry",
    "good_game",
    "again",
    "laugh",
    "wow",
    "applause",
    "sweat",
]


class Said(Sent):
    type: Literal["said"] = "said"
    seat: int
    phrase: Phrase
