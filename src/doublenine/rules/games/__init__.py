"""The games, one file each, and the list of them by name."""

from unicodedata import normalize

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import InvalidRules, quoted, require, suggestion
from doublenine.rules.game import Game
from doublenine.rules.games.bergen import BERGEN
from doublenine.rules.games.block import BLOCK
from doublenine.rules.games.chicken_foot import CHICKEN_FOOT
from doublenine.rules.games.cuban import CUBAN
from doublenine.rules.games.cyprus import CYPRUS
from doublenine.rules.games.draw import DRAW
from doublenine.rules.games.fives import FIVES, THREES
from doublenine.rules.games.latin import LATIN
from doublenine.rules.games.matador import MATADOR
from doublenine.rules.games.mexican_train import MEXICAN_TRAIN

__all__ = ["BLOCK", "DRAW", "GAMES", "game_named", "register"]

GAMES = {
    game.name: game
    for game in (
        *(BLOCK, DRAW, FIVES, THREES, CUBAN, LATIN),
        *(MEXICAN_TRAIN, CHICKEN_FOOT, CYPRUS, MATADOR, BERGEN),
    )
}


def register(game: Game) -> Game:
    """Make a game of your own known by its name, to `Rules.preset` and to records."""
    require("game", game, Game)
    if game.name != _spelling(game.name) or GAMES.setdefault(game.name, game) is not game:
        raise InvalidRules("rules.bad_game_name", name=quoted(game.name))
    return game


def game_named(name: str) -> Game:
    """The game that a user means, by its name or its title in any language, however spaced."""
    key = _spelling(name)
    if key in GAMES:
        return GAMES[key]
    wanted = letters(name)
    for game in GAMES.values():
        if wanted in map(letters, (game.name, *map(game.title.render, LANGUAGES))):
            return game
    raise InvalidRules("rules.unknown_game", name=quoted(name), hint=suggestion(key, GAMES))


def letters(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, normalize("NFKD", name[:200]).casefold()))


def _spelling(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())
