"""Evenings that really happened, written down through the page's own log and exchange."""

import asyncio

import pytest

from benchmarks.evenings.simulation import WAYS, Evening, pages
from doublenine.service.sheets import merge


@pytest.fixture(scope="module")
def tell():
    with pages() as running:
        yield running


@pytest.mark.parametrize(("way", "seeds"), list(zip(WAYS, (2, 3, 12), strict=True)))
def test_a_sheet_without_a_question_tells_what_was_played(tell, way, seeds):
    evenings = [Evening(seed, way, tell) for seed in range(seeds)]
    for evening in evenings:
        asyncio.run(evening.play())
    assert all(evening.figures["checks"] for evening in evenings)
    assert any(evening.figures["dropped"] for evening in evenings)
    assert any(evening.figures["questions"] for evening in evenings) == (way == "apart")


def test_the_evenings_notice_a_sheet_that_does_not_ask(tell, monkeypatch):
    monkeypatch.setattr(merge, "may_be_one", lambda *_: False)

    def play():
        for seed in range(100):
            asyncio.run(Evening(seed, "apart", tell).play())

    with pytest.raises(AssertionError):
        play()
