import asyncio

import pytest

from benchmarks.evenings import Evening


@pytest.mark.parametrize("seed", range(12))
def test_three_devices_end_alike_and_count_each_entry_once_or_ask(seed):
    evening = Evening(seed)
    asyncio.run(evening.play(steps=40))
    asyncio.run(evening.check())
    assert evening.figures["counted"]
    assert evening.figures["dropped"]
