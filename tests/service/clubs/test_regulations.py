"""Regulations, pairs, knockouts, and putting mistakes right."""

import asyncio

from tests.service.clubs.organiser import Organiser, wins, with_club, write
from tests.service.direct import serving


def row_of(rows, side):
    return next(row for row in rows if row["side"] == side)


async def play(club, rounds):
    """The lower id always wins."""
    for _ in range(rounds):
        for table in (await club.draw())["tables"]:
            first_wins = table["sides"][0] < table["sides"][1]
            await club.enter(table, *((100, 40) if first_wins else (40, 100)))
    return await club.night()


def test_a_night_and_its_season_keep_the_regulations_that_it_began_with(memory):
    async def scenario(club):
        await club.configure(capped=True, walkover=[40, 20], bye=[100, 70])
        one, two, three = (round_ := await club.draw())["tables"]
        await club.configure(ranking=["points_against"])
        await club.enter(one, 131, 60)
        await club.enter(two, winner=1, walkover=True)
        night = await club.enter(three, absent=[0, 1])
        sides = one["sides"][0], two["sides"][1], three["sides"][0], round_["out"][0]
        rows = [row_of(night["standings"], side) for side in sides]
        assert [(r["wins"], r["points_for"], r["points_against"]) for r in rows] == [
            (1, 100, 60),
            (1, 40, 20),
            (0, 20, 40),
            (1, 100, 70),
        ]
        state = await club.do("open", night=1, date="2026-03-12", season="2026", format="swiss")
        assert state["night"]["ranking"] == ["points_against"]
        await club.do("configure", name="x", rules={"game": "block"}, tie_break="opponents")
        assert (await club.call(f"{club.path}?night=0"))["night"] == night | {"ended": True}
        season = (await club.call(f"{club.path}/season"))["standings"]
        assert sorted(season, key=str) == sorted(night["standings"], key=str)

    with_club(memory, scenario, players=7, game="block", format="swiss")


def test_a_result_that_is_saved_again_is_the_same(memory):
    async def scenario(club):
        table = (await club.draw())["tables"][0]
        for sent in (
            {"totals": [50, 50], "winner": 1},
            {"totals": [40, 20], "winner": 0, "walkover": True},
        ):
            first = (await club.enter(table, **sent))["rounds"][0]["tables"][0]["result"]
            assert first == first | sent
            assert (await club.enter(table, **first))["rounds"][0]["tables"][0]["result"] == first

    with_club(memory, scenario)


def test_a_bye_and_a_tie_count_the_same_on_a_players_page_as_in_the_season(memory):
    async def scenario(club):
        [side] = (first := await club.draw())["out"]
        await club.enter(first["tables"][0], 100, 0)
        await club.enter((await club.draw())["tables"][0], 60, 60)
        record = (await club.call(f"{club.path}/players/{side[0]}"))["record"]
        assert (record["wins"], record["byes"], record["ties"], record["played"]) == (1, 1, 1, 1)
        row = row_of((await club.call(f"{club.path}/season"))["standings"], side)
        assert row == row | record

    with_club(memory, scenario, players=3, game="block", format="swiss")


def test_pairs_are_pasted_outlast_a_stand_in_and_are_ranked_over_a_season(memory):
    async def scenario(club):
        state = await club.do("add", names=["Eva"], pairs=[["Ana", "Luis"], ["p00", "P01"]])
        ids = {player["name"]: player["id"] for player in state["players"]}
        pairs = sorted(state["pairs"])
        assert len(pairs) == 3
        assert sorted([ids["Ana"], ids["Luis"]]) in pairs
        await play(club, 1)
        await club.do("open", night=1, date="2026-03-12", season="2026", format="swiss")
        entrants = [club.ids[:2], [club.ids[2], ids["Eva"]]]
        assert sorted((await club.do("attend", night=1, entrants=entrants))["pairs"]) == pairs
        await play(club, 1)
        rows = (await club.call(f"{club.path}/season"))["pairs"]
        assert sorted(row["played"] for row in rows) == [1, 1, 2]
        assert len((await club.do("pairs", pairs=[club.ids[:2]], kept=False))["pairs"]) == 2
        assert await club.refusal("add", pairs=[["a", "b"], ["A", "c"]]) == "clubs.two_pairs"

    with_club(memory, scenario, players=4, format="swiss")


def test_the_top_four_of_a_round_robin_go_on_to_a_knockout(memory):
    async def scenario(club):
        assert await club.refusal("draw", night=0, number=0, knockout=4) == "clubs.no_knockout"
        night = await play(club, 5)
        a, b, c, d, e = (row["side"] for row in night["standings"])
        semi = await club.draw(knockout=4)
        assert [table["sides"] for table in semi["tables"]] == [[a, d], [b, c]]

        # The fifth turns out to have beaten the fourth.
        game = next(t for r in night["rounds"] for t in r["tables"] if sorted(t["sides"]) == [d, e])
        assert (await club.enter(game, *game["result"]["totals"][::-1]))["rounds"][5]["stale"]
        await club.do("swap", round=semi["id"], one=d, other=e)
        for table in semi["tables"]:
            await club.enter(table, 0, 100)
        night = await club.enter((await club.draw())["tables"][0], 100, 0)
        assert night["champion"] == e
        assert [row["side"] for row in night["standings"]] == [e, c, a, b, d]

    with_club(memory, scenario, players=5, game="block", format="round_robin")


def test_a_knockout_waits_until_a_correction_is_settled(memory):
    async def scenario(club):
        first = (await play(club, 2))["rounds"][0]["tables"]
        best = [min(club.ids)]
        table = next(table for table in first if best in table["sides"])
        night = await club.enter(table, *table["result"]["totals"][::-1])
        assert await club.refusal("draw", night=0, number=2) == "clubs.stale"
        await club.do("accept", id=night["rounds"][1]["id"])
        assert (await play(club, 1))["champion"] == best
        other = next(each for each in first if each is not table)
        assert (await club.enter(other, *other["result"]["totals"][::-1]))["champion"] is None

    with_club(memory, scenario, players=8, game="block", format="knockout")


def test_when_a_finalist_leaves_the_other_wins(memory):
    async def scenario(club):
        one, other = (list(side) for side, won in wins(await play(club, 1)).items() if won)
        leave = {"night": 0, "entrants": [one], "here": False}
        assert (await club.do("attend", **leave))["night"]["champion"] == other
        assert (await club.do("attend", night=0, entrants=[one]))["night"]["champion"] is None
        await club.draw()
        night = (await club.do("attend", **leave))["night"]
        assert (night["champion"], night["standings"][0]["side"]) == (other, other)

    with_club(memory, scenario, players=4, game="block", format="knockout")


def test_a_mistyped_season_night_or_name_is_changed_or_deleted(memory):
    async def scenario(club):
        await play(club, 1)
        await club.do("open", night=1, date="2026-03-12", season="2062")
        assert (await club.do("rename_season", season="2062", name="2026"))["seasons"] == ["2026"]
        state = await club.do("edit_night", night=0, date="2025-12-01", season="25", table_size=5)
        assert (state["seasons"], state["nights"][0]["date"]) == (["25", "2026"], "2025-12-01")
        typo = (await club.do("add", names=["Aan"]))["players"][0]["id"]
        await club.do("attend", night=1, entrants=[[typo]])
        state = await club.do("delete_player", player=typo)
        assert (len(state["players"]), state["night"]["here"]) == (4, [])
        assert await club.refusal("delete_player", player=club.ids[0]) == "clubs.has_played"
        assert (await club.do("delete_night", night=1))["seasons"] == ["25"]
        assert await club.refusal("delete_night", night=0) == "clubs.night_has_rounds"

    with_club(memory, scenario, players=4)


def test_a_player_under_two_spellings_becomes_one_with_one_pair_and_all_the_results(memory):
    async def scenario(club):
        ana, luis, *others = club.ids
        await play(club, 1)
        state = await club.do("add", pairs=[["Typo", "P01"]])
        typo = state["players"][-1]["id"]
        await club.do("open", night=1, date="2026-03-12", season="2026", format="swiss")
        assert await club.refusal("draw", night=1, number=0) == "clubs.nobody_here"
        await club.do("attend", night=1, entrants=[[typo, luis], others])
        await play(club, 1)
        assert len((await club.call(f"{club.path}/season"))["pairs"]) == 3
        state = await club.do("merge_players", player=typo, into=ana)
        assert [player["id"] for player in state["players"]] == club.ids
        assert sorted(state["pairs"]) == sorted(state["night"]["here"]) == [[ana, luis], others]
        season = await club.call(f"{club.path}/season")
        assert [(row["side"], row["wins"]) for row in season["pairs"]] == [
            ([ana, luis], 2),
            (others, 0),
        ]
        assert row_of(season["standings"], [ana])["played"] == season["ratings"][ana]["games"] == 2

    with_club(memory, scenario, players=4, format="swiss")


def test_pairs_keep_the_order_in_which_they_were_typed(memory):
    async def scenario(club):
        typed = [[f"Z{number}", f"A{number}"] for number in range(20)]
        state = await club.do("add", pairs=typed)
        names = {player["id"]: player["name"] for player in state["players"]}
        assert [[names[each] for each in pair] for pair in state["pairs"]] == typed

    with_club(memory, scenario)


def test_full_tables_are_grouped_by_standing_and_take_a_latecomer(memory):
    async def scenario(club):
        big, small = (await club.draw())["tables"]
        assert await club.refusal("result", table=big["id"], result={"totals": [1, 2]}) == (
            "clubs.totals"
        )
        late = (await club.do("add", names=["Late"]))["players"][0]["id"]
        await club.enter(big, 10, 20, 30, 40)
        assert await club.refusal("seat", table=big["id"], player=late) == "clubs.no_seat"
        await club.do("seat", table=small["id"], player=late)
        assert await club.refusal("draw", night=0, number=1) == "clubs.unfinished"
        await club.enter(small, 80, 70, 60, 50)
        leaders = [*big["sides"][:2], small["sides"][2], [late]]
        assert sorted((await club.draw())["tables"][0]["sides"]) == sorted(leaders)

    with_club(memory, scenario, players=7, game="mexican-train", format="grouped", table_size=4)


def test_a_game_that_needs_four_refuses_a_table_of_three_until_the_size_is_changed(memory):
    async def scenario(club):
        assert await club.refusal("draw", night=0, number=0) == "clubs.unplayable"
        await club.do("edit_night", night=0, date="2026-03-05", season="2026", table_size=7)
        assert len(await club.links(await club.draw())) == 1

    with_club(memory, scenario, players=7, game="cyprus", format="mixed")


def test_a_result_after_the_night_is_shown_to_the_organiser_and_the_table_is_told(memory):
    async def scenario(club):
        first, second = await club.links(round_ := await club.draw())
        await club.enter(round_["tables"][0], 100, 0)
        assert [await club.status(link) for link in (first, second)] == ["overruled", "playing"]
        await club.do("end", night=0)
        for link in (first, second):
            await write(club.call, link, 0, 1, 105)
        assert await club.status(second) == "night_over"
        tables = (night := await club.night())["rounds"][0]["tables"]
        assert [(t["notice"], t["reported"]["totals"]) for t in tables] == [("late", [0, 105])] * 2
        assert (night["notices"], tables[1]["result"]) == (2, None)
        await club.do("accept", id=tables[0]["id"])
        assert (await club.enter(tables[1], **tables[1]["reported"]))["notices"] == 0
        assert await club.status(second) == "received"
        await club.do("undraw", round=round_["id"], sure=True)
        assert await club.status(first) == "void"

    with_club(memory, scenario)


def test_a_club_whose_log_is_full_is_still_read_and_exported(memory):
    async def scenario():
        async with serving(memory) as call:
            club = await Organiser(call).found()
            links = await club.links(await club.draw())
            version = (await call(club.path))["version"]
        async with serving(lambda: memory(events_per_room=version)) as club.call:
            await write(club.call, links[0], 0, 0, 100)
            assert await club.refusal("add", names=["Eve"]) == "server.log_full"
            for path in ("", "/season", "/csv", "/backup"):
                assert (await club.call.send(club.path + path))[0] == 200

    asyncio.run(scenario())
