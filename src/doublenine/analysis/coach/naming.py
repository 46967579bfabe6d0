"""What to call the seats of a position, which has no names."""

from doublenine.messages import render
from doublenine.rules.position import Position
from doublenine.rules.ruleset import Rules


def seat_names(position: Position, lang: str = "en") -> tuple[str, ...]:
    return names_from(position.rules, position.seat or 0, lang)


def names_from(rules: Rules, own: int, lang: str) -> tuple[str, ...]:
    """The others are counted from one's `own` seat, in order of play."""

    def name(seat: int) -> str:
        if seat in rules.side_of(own):
            return render("study.you" if seat == own else "study.partner", lang)
        if rules.players == 2:
            return render("study.opponent", lang)
        return render("study.player", lang, number=(seat - own) % rules.players + 1)

    return tuple(map(name, range(rules.players)))
