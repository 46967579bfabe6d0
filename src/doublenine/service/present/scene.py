"""All that lies open at a table, from any view of it."""

from collections.abc import Sequence

from doublenine import View
from doublenine.service.present.table import ends_sentence, table_of
from doublenine.service.protocol.scene import Scene, SceneSeat


def scene_of(view: View, names: Sequence[str], lang: str) -> Scene:
    rules = view.rules
    seats = [
        SceneSeat(
            name=name,
            side=rules.side_of(seat)[0],
            count=view.counts[seat],
            lacks=view.passed_on(seat),
            total=view.totals[seat],
        )
        for seat, name in enumerate(names)
    ]
    return Scene(
        seats=seats,
        turn=None if view.is_over else view.turn,
        table=table_of(view, names, lang),
        ends_text=ends_sentence(view, names, lang),
        boneyard=None if rules.stuck == "pass" else view.boneyard_size,
        anticlockwise=not rules.policies.clockwise,
    )
