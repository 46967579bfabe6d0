"""A club copied to another home, and what a long history costs."""

import asyncio
import copy
import json

import pytest

from benchmarks.club_history import backup_of_years
from doublenine.service.clubs import history
from tests.service.clubs.organiser import Organiser, with_club, write
from tests.service.direct import serving


async def told(club):
    exports = ("results", "nights", "seasons", "pairs", "players")
    return [await club.call.send(f"{club.path}/csv?what={what}") for what in exports]


def test_a_copy_says_the_same_and_has_links_of_its_own(memory):
    async def scenario(club):
        links = await club.links(round_ := await club.draw())
        await write(club.call, links[0], 0, 0, 60)
        status, text = await club.call.send(f"{club.path}/backup?moving=true")
        assert (status, json.loads(text)["code"]) == (409, "clubs.half_played")
        await write(club.call, links[0], 1, 0, 60)
        await club.enter(round_["tables"][1], winner=1, walkover=True)
        backup = await club.call(f"{club.path}/backup?moving=true")
        other = await Organiser(club.call).restore(backup)
        await other.call(f"{other.path}/backup", backup, other.secret)
        new_links = await other.links((await other.night())["rounds"][0])
        assert not {*map(str, links)} & {*map(str, new_links)}
        assert await told(other) == await told(club)
        assert len((await other.draw())["tables"]) == 2
        assert (await other.call.send(f"{other.path}/backup", backup))[0] == 403

    with_club(memory, scenario, players=10, format="swiss")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("rounds.0.tables.0.sides.0.0", "nobody"),
        ("rounds.0.tables.0.sides.0", ["p0"]),
        ("rounds.0.tables.0.result.totals", [1, 2, 3]),
        ("rounds.0.tables.0.result.winner", 5),
        ("rounds.0.bracket", [["p0", "p1"]]),
        ("opened.night", 3),
        ("opened.format", "mixed"),
        ("rules.game", "chess"),
    ],
)
def test_a_damaged_backup_is_refused_and_stores_nothing(memory, path, value):
    async def scenario():
        backup = backup_of_years(nights=1, players=8)
        damaged = copy.deepcopy(backup)
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        place = damaged["nights"][0]
        for step in steps:
            place = place[step]
        place[last] = value
        async with serving(memory) as call:
            club = Organiser(call)
            await call(club.path, {"name": "x", "secret": club.secret})
            assert (await call.send(f"{club.path}/backup", damaged, club.secret))[0] == 422
            assert (await call(club.path))["players"] == []
            await call(f"{club.path}/backup", backup, club.secret)

    asyncio.run(scenario())


def test_a_night_that_is_numbered_twice_is_refused_and_not_dropped(memory):
    async def scenario():
        backup = backup_of_years(nights=2, players=4)
        backup["nights"][1]["opened"]["night"] = 0
        async with serving(memory) as call:
            with pytest.raises(AssertionError, match=r"clubs\.damaged"):
                await Organiser(call).restore(backup)

    asyncio.run(scenario())


def test_only_the_nights_from_a_change_on_are_rated_again(memory, monkeypatch):
    async def scenario():
        async with serving(memory) as call:
            club = await Organiser(call).restore(backup_of_years(nights=70, players=4))
            assert len((await call(club.path))["nights"]) == 60
            await call(f"{club.path}/season")
            rate, rated = history.rate, []
            monkeypatch.setattr(history, "rate", lambda *given: rated.append(rate(*given)))
            night = (await call(f"{club.path}?night=67"))["night"]
            await club.enter(night["rounds"][0]["tables"][0], 0, 200)
            seasons = await asyncio.gather(*(call(f"{club.path}/season") for _ in range(5)))
            assert len(rated) == 3 * len(night["rounds"])
            fresh = await Organiser(call).restore(await call(f"{club.path}/backup"))
            assert await call(f"{fresh.path}/season") == seasons[0]

    asyncio.run(scenario())
