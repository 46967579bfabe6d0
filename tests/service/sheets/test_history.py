"""The history of many sheets."""

from benchmarks.evenings.homes import Home
from doublenine.service.sheets.importing import actions_of
from doublenine.service.sheets.store import SheetStore
from doublenine.sheet import read_csv, write_csv
from tests.service.sheets.test_earlier_formats import start
from tests.service.sheets.test_merging import run
from tests.sheet.writing import changes, won


async def played(server, number, begun):
    sheet, sent = f"{number:024}", changes(begun | {"at": number}, won(0, 100))
    sent["changes"][1]["clock"] += 600_000
    await server.call(f"/{sheet}/changes", sent)
    return sheet


@run
async def test_every_sheet_counts_however_many_there_are(monkeypatch):
    server = Home()
    monkeypatch.setattr(server.services.limits.creating, "spend", lambda _: None)
    sheets = [await played(server, number, start()) for number in range(700)]
    _, history = await server.call("/history", {"sheets": sheets})
    assert [(c["played"], c["games"][0]["places"]) for c in history["players"]] == [
        (700, [700]),
        (700, [0, 700]),
    ]


@run
async def test_a_match_and_its_own_export_count_once():
    server = Home()
    sheets, first = server.services.part(SheetStore), await played(server, 1, start())
    exported = write_csv((await sheets.get(first)).book.latest.sheet)
    copy = await sheets.create(actions_of(read_csv(exported).sheet))
    for known, counted in (([copy.id, first], first), ([copy.id], copy.id)):
        _, history = await server.call("/history", {"sheets": known})
        assert [match["sheet"] for match in history["matches"]] == [counted]


@run
async def test_a_player_whose_partner_has_no_name_is_counted_and_a_team_is_no_player():
    server, begun = Home(), start(game="cuban")
    begun["players"] = [
        {"id": "0", "name": "Ana", "people": [{"name": "Ana"}]},
        {"id": "1", "name": "Them"},
    ]
    _, history = await server.call("/history", {"sheets": [await played(server, 1, begun)]})
    assert [(career["names"], career["wins"]) for career in history["players"]] == [(["Ana"], 1)]
