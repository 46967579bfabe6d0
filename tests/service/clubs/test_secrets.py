"""Who may write what, and commands that come twice."""

import asyncio
import secrets

from tests.service.clubs.organiser import Organiser, command, with_club, write
from tests.service.direct import serving


def test_a_reader_gets_no_secret_and_no_link_and_can_write_nothing(memory):
    async def scenario(club):
        round_ = await club.draw()
        links, call = await club.links(round_), club.call
        await write(call, links[0], 0, 0, 120)
        log = await call.services.journal.read(club.path.split("/")[-1])
        key = next(entry.data["event"]["key"] for entry in log if "key" in entry.data["event"])
        assert club.secret not in str(log)
        hidden = [club.secret, log[0].data["event"]["digest"], key]
        hidden += [link[0].split("/")[-1] for link in links]
        for path in ("", "/season", f"/players/{club.ids[0]}", "/csv", "/csv?what=players"):
            status, body = await call.send(club.path + path)
            assert status == 200
            assert not [each for each in hidden if each in str(body)]
        for token in (None, "", *hidden[1:]):
            assert not (await call(club.path, token=token))["organiser"]
            for path, body in [
                ("/commands", command("add", names=["Eve"])),
                (f"/rounds/{round_['id']}/links", {}),
            ]:
                assert (await call.send(club.path + path, body, token))[0] == 403
        taken = {"name": "Mine", "secret": secrets.token_hex(16)}
        assert (await call.send(club.path, taken))[0] == 403

    with_club(memory, scenario)


def test_a_replaced_secret_stops_working_but_its_retry_is_answered(memory):
    async def scenario(club):
        new = secrets.token_hex(16)
        sent = command("secret", secret=new)
        for _ in range(2):
            state = await club.call(f"{club.path}/commands", sent, club.secret)
            assert not state["organiser"]
        assert await club.refusal("add", names=["Eve"]) == "clubs.not_organiser"
        assert (await club.call(club.path, token=new))["organiser"]

    with_club(memory, scenario)


def test_drawn_tables_outlast_a_replaced_secret_until_the_draw_is_taken_back(memory):
    async def scenario(club):
        link, _ = await club.links(round_ := await club.draw())
        await club.do("secret", secret=(new := secrets.token_hex(16)))
        club.secret = new
        await write(club.call, link, 0, 0, 100)
        assert await club.status(link) == "received"
        await club.do("undraw", round=round_["id"], sure=True)
        assert link not in await club.links(await club.draw())
        assert await club.status(link) == "void"

    with_club(memory, scenario)


def test_what_is_sent_twice_through_two_processes_happens_once_and_is_kept(journals):
    async def scenario():
        async with serving(journals) as first, serving(journals) as second:
            club = await Organiser(first).found()

            async def both(*sent):
                calls = zip((first, second), (sent * 2)[:2], strict=True)
                path = f"{club.path}/commands"
                await asyncio.gather(*(call(path, each, club.secret) for call, each in calls))

            await both(*(command("add", names=[name]) for name in ("José", " jose")))
            await both(*(command("draw", night=0, number=0) for _ in range(2)))
            [round_] = (await club.night())["rounds"]
            one, other = (table["sides"][0][0] for table in round_["tables"])
            await both(command("swap", round=round_["id"], one=[one], other=[other]))
            await first(club.path, {"name": "Again", "secret": club.secret})
        async with serving(journals) as call:
            state = await call(club.path)
        assert (state["name"], len(state["players"])) == ("Los Nueve", 9)
        assert [t["sides"][0][0] for t in state["night"]["rounds"][0]["tables"]] == [other, one]

    asyncio.run(scenario())


def test_a_table_that_fills_its_sheet_up_does_not_stop_the_clock_for_the_others(memory):
    async def scenario(club):
        round_ = await club.draw()
        full, other = await club.links(round_)
        for number in range(23):
            await write(club.call, full, number, number % 2, 1)
        await club.do("clock", round=round_["id"], seconds=0)
        await write(club.call, other, 0, 0, 5)
        tables = (await club.night())["rounds"][0]["tables"]
        assert [table["result"] and table["result"]["totals"] for table in tables] == [None, [5, 0]]

    with_club(lambda: memory(events_per_room=25), scenario)
