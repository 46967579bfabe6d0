"""A person's choices are judged while they play, shown only afterwards, and never judged twice."""

import asyncio

import pytest

from doublenine.service.coach import answers
from tests.service.direct import serving
from tests.service.test_service import command, first_move, is_waiting

TABLE = {
    "rules": {"game": "block", "options": {"doubles": "line", "set": 6}},
    "seats": [{"kind": "here", "name": "Kari"}, {"kind": "bot", "bot": "heaviest"}],
    "settings": {"pace": "instant"},
    "seed": 3,
}


@pytest.fixture
def judged(monkeypatch):
    """The seat of each choice that is judged, and whether it is judged thoroughly."""
    found, figures = [], answers.figures

    def noted(question, effort, thorough):
        found.append((question.view.turn, thorough))
        return figures(question, effort / 20, thorough)

    monkeypatch.setattr(answers, "figures", noted)
    return found


async def ahead(call, ticket):
    while (told := await call(f"/rooms/{ticket['room']}/review/ahead", {}, ticket["token"]))[
        "left"
    ]:
        pass
    assert told == {"left": 0}


async def reviewed(call, ticket, query=""):
    while not (review := (await call(f"/rooms/{ticket['room']}/review/0{query}"))["review"]):
        pass
    return review


def test_own_choices_are_judged_during_play_and_kept_through_a_restart(journals, judged):
    async def scenario():
        async with serving(journals) as call:
            ticket, choices = await call("/rooms", TABLE), 0
            while (state := await call.until(ticket, is_waiting))["you"]["legal"]:
                await ahead(call, ticket)
                assert judged == [(0, True)] * choices
                assert (await call.send(f"/rooms/{ticket['room']}/review/0?seat=0"))[0] == 404
                choices += len(state["you"]["legal"]) > 1
                await command(call, ticket, first_move(state))
            own = await reviewed(call, ticket, "?seat=0")
        assert choices > 1
        assert ([c["seat"] for c in own["choices"]], own["splits"]) == ([0] * choices, [])
        async with serving(journals) as call:
            assert await reviewed(call, ticket, "?seat=0") == own
            assert judged == [(0, True)] * choices
            await ahead(call, ticket)
            assert set(judged[choices:]) == {(1, False)}
        async with serving(journals) as call:
            whole = await reviewed(call, ticket, "?lang=es")
        assert len(whole["choices"]) == len(judged)
        assert whole["given_away"][0] == own["given_away"][0]
        assert len(whole["splits"]) == 2

    asyncio.run(scenario())


def test_a_watcher_cannot_have_a_round_in_play_judged(journals, judged):
    async def scenario():
        async with serving(journals) as call:
            ticket = await call("/rooms", TABLE)
            assert (await call.send(f"/rooms/{ticket['room']}/review/ahead", {}))[0] == 403

    asyncio.run(scenario())
