import asyncio
import csv
import io

import pytest

from doublenine.service.clubs.following import Followers
from tests.service.clubs.organiser import wins, with_club, write
from tests.sheet.writing import changes, left, won


def results(night, number=0):
    return [t["result"] and t["result"]["totals"] for t in night["rounds"][number]["tables"]]


async def sheet_of(club, link):
    return await club.call(f"/sheets/{link[0].split('/')[-1]}")


def test_a_sheet_reports_its_own_table_until_it_is_overruled_or_the_night_ends(memory):
    async def scenario(club):
        round_ = await club.draw()
        first, second = await club.links(round_)
        await write(club.call, first, 0, 1, 60)
        assert results(await club.night()) == [None, None]
        await write(club.call, first, 1, 1, 50)
        night, table = await club.night(), round_["tables"][0]
        assert results(night) == [[0, 110], None]
        assert {side for (side,), won in wins(night).items() if won} == {*table["sides"][1]}

        assert results(await club.enter(table, 110, 0))[0] == [110, 0]
        assert results(await club.enter(table))[0] == [0, 110]
        await club.do("end", night=0)
        await write(club.call, second, 0, 0, 100)
        assert results(await club.night())[1] is None
        await club.do("end", night=0, ended=False)
        assert results(await club.night())[1] == [100, 0]

    with_club(memory, scenario)


def test_a_swap_renames_the_sheets_and_moves_the_wins(memory):
    async def scenario(club):
        round_ = await club.draw()
        links = await club.links(round_)
        await write(club.call, links[0], 0, 0, 100)
        winner, [[waiting]] = round_["tables"][0]["sides"][0][0], round_["out"]
        await club.do("swap", round=round_["id"], one=[winner], other=[waiting])
        night = await club.night()
        assert (wins(night)[winner,], wins(night)[waiting,]) == (0, 1)
        name = f"P{club.ids.index(waiting):02}"
        assert (await sheet_of(club, links[0]))["players"][0].startswith(name)
        assert await club.links(round_) == links

    with_club(memory, scenario, players=9)


def test_the_clock_ends_each_game_after_the_round_in_play_with_nobody_watching(memory):
    async def scenario(club):
        round_ = await club.draw()
        first, second = await club.links(round_)
        await write(club.call, first, 0, 0, 30)
        journal, club_id = club.call.services.journal, club.path.split("/")[-1]
        await club.do("clock", round=round_["id"], seconds=1)
        while (await journal.read(club_id))[-1].data["event"]["type"] != "time":
            await asyncio.sleep(0.05)
        assert results(await club.night()) == [None, None]
        await write(club.call, first, 1, 1, 30)
        await write(club.call, second, 0, 1, 5)
        night = await club.night()
        assert results(night) == [[30, 30], [0, 5]]
        assert sum(row["ties"] for row in night["standings"]) == 4

    with_club(memory, scenario)


async def send(club, link, body):
    return await club.call.send(f"/sheets/{link[0].split('/')[-1]}/changes", body)


async def first_table(club):
    return (await club.night())["rounds"][0]["tables"][0]


def test_a_result_is_not_late_for_a_round_drawn_ahead_but_a_change_to_it_is(memory):
    async def scenario(club):
        link, _ = await club.links(await club.draw())
        await club.draw()
        await send(club, link, first := changes(won(0, 100)))
        table = await first_table(club)
        assert (table["result"]["totals"], table["notice"]) == ([100, 0], None)
        await asyncio.sleep(0.002)
        await send(club, link, changes(won(1, 100, replaces=[first["changes"][0]["id"]])))
        table = await first_table(club)
        assert (table["result"]["totals"], table["notice"]) == ([0, 100], "late")

    with_club(memory, scenario)


def test_what_a_table_wrote_offline_before_time_was_called_counts_and_is_pointed_out(memory):
    async def scenario(club):
        link, _ = await club.links(round_ := await club.draw())
        await send(club, link, changes(won(0, 25)))
        offline = changes(won(1, 45), won(1, 60))
        await asyncio.sleep(0.005)
        await club.do("clock", round=round_["id"], seconds=0)
        assert (await first_table(club))["result"] is None
        await send(club, link, offline)
        table = await first_table(club)
        assert (table["result"]["totals"], table["result"]["winner"]) == ([25, 105], 1)
        assert table["notice"] == "late"

    with_club(memory, scenario)


def test_a_sheet_with_an_open_question_gives_no_result_and_the_organiser_is_told(memory):
    async def scenario(club):
        link, _ = await club.links(await club.draw())
        await send(club, link, changes(won(0, 104), by="one"))
        apart = changes(won(1, 104), by="other")
        apart["changes"][0]["seen"] = {}
        await send(club, link, apart)
        table = await first_table(club)
        assert (table["result"], table["notice"]) == (None, "in_doubt")
        assert (await club.enter(table, 104, 0))["notices"] == 0

    with_club(memory, scenario)


def test_a_tables_link_writes_scores_and_nothing_else(memory):
    async def scenario(club):
        link, _ = await club.links(round_ := await club.draw())
        await club.do("clock", round=round_["id"], seconds=0)
        players = [{"id": "0", "name": "Eve"}, {"id": "1", "name": "Mallory"}]
        for action in [
            {"type": "amend", "rounds": 0},
            {"type": "amend", "players": players, "reseats": True},
            {"type": "start", "players": players, "rules": {"game": "cuban"}, "at": 0},
            {"type": "end"},
        ]:
            assert (await send(club, link, changes(action)))[0] == 403
        await send(club, link, changes(won(1, 5)))
        assert (await first_table(club))["result"]["totals"] == [0, 5]

    with_club(memory, scenario)


def test_a_latecomer_joins_a_full_tables_sheet_on_the_worst_total(memory):
    async def scenario(club):
        [link] = await club.links(round_ := await club.draw())
        await send(club, link, changes(left(0, 20, 30)))
        late = (await club.do("add", names=["Late"]))["players"][0]["id"]
        await club.do("seat", table=round_["tables"][0]["id"], player=late)
        await club.do("clock", round=round_["id"], seconds=0)
        await asyncio.sleep(0.005)
        await send(club, link, changes(left(40, 5, 6, 0)))
        table = await first_table(club)
        assert (table["result"]["totals"], table["sides"][3]) == ([40, 25, 36, 30], [late])

    with_club(memory, scenario, players=3, game="mexican-train", format="mixed")


def test_a_viewer_is_woken_by_a_result_without_asking(memory):
    async def scenario(club):
        services, club_id = club.call.services, club.path.split("/")[-1]
        with services.part(Followers).viewing(club_id):
            links = await club.links(await club.draw())
            with services.journal.watch(club_id) as grown:
                await write(club.call, links[1], 0, 0, 100)
                await grown.wait()
            assert results(await club.night()) == [None, [100, 0]]

    with_club(memory, scenario)


def test_swiss_waits_for_every_table_and_then_the_winners_meet(memory):
    async def scenario(club):
        round_ = await club.draw()
        one, two = round_["tables"]
        await club.enter(one, 100, 20)
        assert await club.refusal("draw", night=0, number=1) == "clubs.unfinished"
        assert await club.refusal("undraw", round=round_["id"]) == "clubs.has_results"
        night = await club.enter(two, winner=1, walkover=True)
        assert wins(night)[tuple(round_["out"][0])] == 1
        second = await club.draw()
        met = [[wins(night)[tuple(side)] for side in table["sides"]] for table in second["tables"]]
        assert sorted(met) == [[1, 0], [1, 1]]
        assert wins(night)[tuple(second["out"][0])] == 0

    with_club(memory, scenario, players=10, format="swiss")


def test_a_correction_in_a_knockout_reseats_a_later_table_until_it_has_begun(memory):
    async def scenario(club):
        one, two = (first := await club.draw())["tables"]
        await club.enter(one, 100, 20)
        await club.enter(two, 50, 50)
        assert await club.refusal("draw", night=0, number=1) == "clubs.unfinished"
        await club.enter(two, 50, 50, winner=1)
        final = await club.draw()
        [link] = await club.links(final)

        async def finalist():
            round_ = (await club.night())["rounds"][1]
            return round_["tables"][0]["sides"][0], round_["stale"]

        await club.enter(one, 20, 100)
        assert await finalist() == (one["sides"][1], False)
        name = f"P{club.ids.index(one['sides'][1][0]):02}"
        assert (await sheet_of(club, link))["players"][0] == name
        await club.enter(one)
        await write(club.call, (await club.links(first))[0], 0, 0, 100)
        assert await finalist() == (one["sides"][0], False)
        await write(club.call, link, 0, 0, 10)
        await club.enter(one, 20, 100)
        assert await finalist() == (one["sides"][0], True)
        await club.do("undraw", round=final["id"])
        [table] = (await club.draw())["tables"]
        assert table["sides"] == [one["sides"][1], two["sides"][1]]
        assert (await club.enter(table, 101, 3))["champion"] == one["sides"][1]
        assert await club.refusal("draw", night=0, number=2) == "clubs.decided"

    with_club(memory, scenario, players=4, game="block", format="knockout")


def test_where_the_lowest_wins_so_it_does_in_the_standings(memory):
    async def scenario(club):
        [table] = (await club.draw())["tables"]
        top = (await club.enter(table, 40, 90))["standings"][0]
        assert (top["side"], top["points_for"], top["wins"]) == (table["sides"][0], 90, 1)

    with_club(memory, scenario, players=2, game="mexican-train", format="round_robin")


def test_a_season_adds_its_nights_up_and_ratings_go_on_into_the_next(memory):
    async def scenario(club):
        for number, season in enumerate(["2026", "2026", "2027"]):
            await club.do("open", night=number, date="2026-03-05", season=season)
            await club.do("attend", night=number, entrants=[[each] for each in club.ids])
            await club.enter((await club.draw())["tables"][0], 100, 40)
        old, new = [await club.call(f"{club.path}/season{q}") for q in ("?season=2026", "")]
        assert [{row["played"] for row in s["standings"]} for s in (old, new)] == [{2}, {1}]
        assert {(r["games"], r["provisional"]) for r in new["ratings"].values()} == {(3, True)}
        career = await club.call(f"{club.path}/players/{club.ids[0]}")
        assert sum(record["played"] for record in career["opponents"].values()) == 6
        assert await club.refusal("draw", night=0, number=1) == "clubs.night_over"

    with_club(memory, scenario, players=4)


@pytest.mark.parametrize("what", ["results", "nights", "seasons", "players"])
def test_an_export_is_square_and_has_no_formulas(memory, what):
    async def scenario(club):
        round_ = await club.draw()
        await club.do("player", player=round_["tables"][0]["sides"][0][0], name="=1+1")
        await club.enter(round_["tables"][0], 100, 40)
        await club.enter(round_["tables"][1], winner=0, walkover=True)
        _, body = await club.call.send(f"{club.path}/csv?what={what}")
        rows = list(csv.reader(io.StringIO(body.decode("utf-8-sig"))))
        assert len({len(row) for row in rows}) == 1
        assert len(rows) - 1 == {"results": 3, "seasons": 8}.get(what, 9)
        cells = [cell for row in rows for cell in row]
        assert "'=1+1" in cells
        assert not [cell for cell in cells if cell.startswith("=")]

    with_club(memory, scenario, players=9)


def test_what_cannot_be_is_refused_and_changes_nothing(memory):
    async def scenario(club):
        [table, _], [a, b, c, *_] = (round_ := await club.draw())["tables"], club.ids
        version = (await club.call(club.path))["version"]
        for code, kind, fields in [
            ("name_taken", "player", {"player": a, "name": "p01"}),
            ("both_drawn", "merge_players", {"player": a, "into": c}),
            ("twice", "merge_players", {"player": a, "into": a}),
            ("no_name", "add", {"names": ["Ana", " "]}),
            ("name_too_long", "add", {"names": ["a" * 61]}),
            ("entrant", "attend", {"night": 0, "entrants": [[a]]}),
            ("twice", "attend", {"night": 0, "entrants": [[a, b], [a, c]]}),
            ("no_such_player", "attend", {"night": 0, "entrants": [[a, "x"]]}),
            ("twice", "swap", {"round": round_["id"], "one": [a, b], "other": [a, c]}),
            ("no_such_night", "open", {"night": 5, "date": "2026-01-01", "season": "x"}),
            ("no_such_round", "result", {"table": "x", "result": None}),
            ("walkover_winner", "result", {"table": table["id"], "result": {"walkover": True}}),
        ]:
            assert await club.refusal(kind, **fields) == f"clubs.{code}"
        assert (await club.call(club.path))["version"] == version

    with_club(memory, scenario, format="round_robin")
