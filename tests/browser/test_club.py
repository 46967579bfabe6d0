"""A club night, as its organiser, its tables and its television see it."""

import csv
import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.club_history import backup_of_years
from harness.browser import assert_accessible
from harness.servers import ServerProcess
from harness.sheet_page import button, pad, tap, write_round
from harness.table_page import on_turn, play_a_tile
from tests.browser.eyesight import assert_easy_to_see, switched_on
from tests.service.clubs.organiser import command

NAMES = """Ana Ruiz, Luis Peña, Marta Gómez, Nils Berg, Kari Hansen, Ola Nordmann, Åse Ødegård,
José Núñez, Ingrid Dahl, Raúl Díaz, Eva Solheim, Tor Vik, Carmen Fernández de la Torre, Per Moe,
Yolanda Cruz, Bjørn Lie, Ofelia Mesa, Liv Aas, Ernesto Sosa, Siri Bø, Mario León, Gro Eide,
Lázaro Pino, Odd Ruud, <b>Zoe"""
ROSTER = [name.strip() for name in NAMES.split(",")]
LATE = "Wenche Sen"
PUBLIC = "https://dominoes.example.org"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With an address for QR codes to hold. Nothing is ever asked of that address."""
    with ServerProcess(
        tmp_path_factory.mktemp("server") / "db", "--workers=1", "--public-url", PUBLIC
    ) as running:
        yield running


def table(page, number):
    return page.get_by_role("group", name=f"Table {number}", exact=True)


def sides_at(page, number):
    return [side.split(" & ") for side in table(page, number).locator(".grow").all_text_contents()]


def enter(page, number, *totals, opener="Result"):
    table(page, number).get_by_role("button", name=opener).click()
    for field, total in zip(page.get_by_role("spinbutton").all(), totals, strict=True):
        field.fill(str(total))
    page.keyboard.press("Enter")
    expect(table(page, number).locator(".club-total")).to_have_text(list(map(str, totals)))


def draw(page, number):
    tap(page, f"Draw round {number}")
    expect(page.get_by_role("heading", name=f"Round {number}")).to_be_visible()


def standings(page):
    """Each name's wins and difference, from the top down."""
    rows = page.locator(".club-standings tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return {row[1]: (int(row[3]), int(row[4].replace("−", "-"))) for row in rows}


def start_club(page, names):
    page.get_by_label("Name of the club").fill("Los Nueve")
    tap(page, "Start the club")
    page.get_by_label("Names, one on each line").fill("\n".join(names))
    tap(page, "Add players")
    expect(button(page, "Start the night")).to_be_visible()


def assert_whole_on(television):
    """Every name lies uncut inside its panel, and nothing needs scrolling."""
    expect(television.locator(".club-qr img")).to_have_count(1)
    cut = television.locator(".club-standings a, .club-side .grow, img").evaluate_all(
        """names => names.filter(name => {
            const own = name.getBoundingClientRect();
            const panel = name.closest("section").getBoundingClientRect();
            return name.scrollWidth > name.clientWidth + 1 || own.right > panel.right
                || own.bottom > Math.min(panel.bottom, innerHeight);
        }).map(name => name.textContent)"""
    )
    assert cut == []


def link_in(within):
    return within.get_by_role("textbox", name="Link").input_value().removeprefix(PUBLIC)


def test_a_night_of_26_with_a_late_arrival_a_correction_and_a_restart(visit, server):
    page = visit()
    page.get_by_role("link", name="Club night").click()
    start_club(page, ROSTER)
    tap(page, "Start the night", "Tick everyone")
    expect(page.get_by_text("Who is here (25)")).to_be_visible()
    draw(page, 1)
    television = visit(f"{page.url}/tv", viewport={"width": 1280, "height": 720})
    wins, difference, partners = Counter(), Counter(), Counter()

    def count(number, first, second, winner=None):
        winner = int(second > first) if winner is None else winner
        for at, side in enumerate(sides_at(page, number)):
            partners[frozenset(side)] += 1
            for name in side:
                wins[name] += at == winner
                difference[name] += (first - second) * (1 - 2 * at)

    # Table 1 keeps its own score on a phone.
    table(page, 1).get_by_role("button", name="Link").click()
    phone = visit(link_in(page), phone=True)
    page.keyboard.press("Escape")
    phone.get_by_role("radio", name=" & ".join(sides_at(page, 1)[1])).check()
    tap(phone, "1", "0", "4", "Save round")
    expect(table(television, 1).locator(".club-total")).to_have_text(["0", "104"])
    for number in range(2, 7):
        enter(page, number, 100 + number, 10 * number)
        count(number, 100 + number, 10 * number)
    sat_out = [page.locator(".club-out").inner_text()]

    page.get_by_text("Who is here (25)").click()
    page.get_by_label("Somebody new").fill(LATE)
    tap(page, "Add")
    expect(page.get_by_text("Who is here (26)")).to_be_visible()
    draw(page, 2)
    server.restart()
    sat_out.append(page.locator(".club-out").inner_text())
    for number in range(1, 7):
        enter(page, number, 7 * number, 110)
        count(number, 7 * number, 110)

    # Table 1 had given its points to the wrong pair.
    page.get_by_role("radio", name="1", exact=True).check()
    enter(page, 1, 104, 0, opener="Correct")
    expect(table(page, 1)).to_contain_text("Corrected")
    count(1, 104, 0)

    draw(page, 3)
    sat_out.append(page.locator(".club-out").inner_text())
    leaver = sides_at(page, 6)[0][0]
    stand_in = next(name for name in ROSTER if name in sat_out[2])
    tap(page, "Swap seats")
    page.get_by_label("Move").select_option(label=f"{leaver} (Table 6)")
    page.get_by_label("To the place of").select_option(label=f"{stand_in} (sits out)")
    tap(page, "Swap")
    expect(table(television, 6)).to_contain_text(stand_in)
    assert_accessible(page)
    assert_accessible(television)
    assert television.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for number in range(1, 6):
        enter(page, number, 100, 19 * number)
        count(number, 100, 19 * number)
    assert set(partners.values()) == {1}
    table(page, 6).get_by_role("button", name="Result").click()
    page.get_by_text("Walkover: who did not come?").click()
    page.get_by_role("checkbox", name=" & ".join(sides_at(page, 6)[1])).check()
    tap(page, "Save")
    expect(table(television, 6)).to_contain_text("Walkover")
    count(6, 0, 0, winner=0)

    assert [sum(name in each for each in sat_out) for name in [*ROSTER, LATE]].count(1) == 5
    assert LATE not in sat_out[1]
    shown = standings(television)
    assert shown == {name: (wins[name], difference[name]) for name in [*ROSTER, LATE]}
    assert list(shown.values()) == sorted(shown.values(), reverse=True)

    page.get_by_role("link", name="Print").click()
    expect(page.locator(".club-seating tbody tr")).to_have_count(26)
    expect(page.locator(".club-card img")).to_have_count(6)
    page.go_back()
    tap(page, "End the night")
    expect(button(page, "A new night")).to_be_visible()
    page.get_by_role("link", name="Season").click()
    expect(page.get_by_role("img", name="provisional")).to_have_count(26)
    assert standings(page) == shown
    page.get_by_role("link", name=LATE).click()
    expect(page.get_by_role("region", name="With partners").get_by_role("link")).to_have_count(2)
    page.get_by_role("link", name="Club", exact=True).click()
    with page.expect_download() as saved:
        tap(page, "Results")
    rows = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert len([row for row in rows if row["Winner"]]) == 18


def test_a_mexican_train_night_of_23_with_a_latecomer_and_a_table_offline_at_the_bell(
    visit,
):
    page = visit("/club")
    page.get_by_role("combobox", name="Game").select_option("mexican-train")
    start_club(page, ROSTER[:22])
    page.get_by_role("radio", name="Full tables, by standing").check()
    page.get_by_role("radio", name="6", exact=True).check()
    tap(page, "Start the night", "Tick everyone")
    draw(page, 1)
    assert [len(sides_at(page, number)) for number in range(1, 5)] == [6, 6, 5, 5]
    table(page, 3).get_by_role("button", name="Link").click()
    phone = visit(link_in(page), phone=True)
    page.keyboard.press("Escape")
    tap(page, "Clock", "Start the clock")
    expect(phone.get_by_role("timer")).to_contain_text("24:")
    write_round(phone, 1, 0, 10, 20, 30, 40)
    expect(phone.locator(".sheet-standings li").last).to_contain_text("40")

    tap(page, "Seat a latecomer")
    page.get_by_role("dialog").get_by_label("Name").fill(LATE)
    tap(page, "Give them the seat")
    expect(phone.locator(".sheet-standings")).to_contain_text(f"{LATE} 40")
    expect(page.get_by_text("Who is here (23)")).to_be_visible()

    # The leader loses the lead in rounds that the server does not hear of until later.
    phone.context.set_offline(True)
    write_round(phone, 2, 90, 0, 5, 6, 7, 8)
    pad(phone, "Round 3")
    tap(page, "Clock", "Call time now")
    expect(page.get_by_text("Time is up")).to_be_visible()
    write_round(phone, 3, 1, 50, 2, 3, 4, 0)
    played = {1: [55, 12, 80, 31, 64, 99], 2: [7, 140, 33, 90, 61, 20], 4: [45, 30, 88, 71, 102]}
    for number, totals in played.items():
        enter(page, number, *totals)
    expect(table(page, 3)).to_contain_text("Playing")
    phone.context.set_offline(False)
    played[3] = [91, 60, 27, 39, 51, 48]
    expect(table(page, 3).locator(".club-total")).to_have_text(list(map(str, played[3])))
    expect(phone.get_by_text("The organiser has the result")).to_be_visible()
    expect(page.get_by_text("Round 1, table 3: the result")).to_contain_text("came late. It counts")
    assert_accessible(page)
    tap(page, "Leave it so")

    def merit(totals, own):
        others = len(totals) - 1
        return sorted(totals).index(own) / others, own - (sum(totals) - own) / others

    merits = {
        name: merit(totals, own)
        for number, totals in played.items()
        for [name], own in zip(sides_at(page, number), totals, strict=True)
    }
    ranked = sorted(merits, key=merits.get)
    television = visit(f"{page.url}/tv", viewport={"width": 1280, "height": 720})
    expect(television.locator(".club-standings tbody th")).to_have_text(ranked)
    expect(television.get_by_text("Places are scaled")).to_be_in_viewport(ratio=1)
    draw(page, 2)
    assert sides_at(page, 1) == [[name] for name in ranked[:6]]
    expect(television.get_by_role("heading", name="Round 2")).to_be_visible()
    assert_whole_on(television)

    table(page, 1).get_by_role("button", name="Link").click()
    phone.goto(link_in(page))
    page.keyboard.press("Escape")
    tap(page, "Take back the draw", "Take back the draw")
    expect(phone.get_by_text("this game does not count")).to_be_visible()
    phone.get_by_role("link", name="Back").click()
    expect(phone.get_by_role("heading", name="Standings")).to_be_visible()
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".club-card thead th")).to_have_count(23)


def test_pairs_on_a_phone_and_a_secret_link_that_is_shared_and_replaced(visit):
    page = visit("/club", phone=True)
    start_club(page, ROSTER[:6])
    address = page.url
    page.get_by_role("radio", name="Knockout").check()
    tap(page, "Start the night", *ROSTER[:6])
    expect(page.get_by_text("Who is here (6)")).to_be_visible()
    assert_accessible(page)
    draw(page, 1)
    expect(page.get_by_text("Bye, which counts as a win")).to_be_visible()
    page.get_by_role("link", name="Club", exact=True).click()
    tap(page, "Link")
    other = visit(link_in(page.get_by_role("dialog")), phone=True)
    enter(other, 1, 100, 50)
    assert other.url == address
    assert_accessible(other)

    page.keyboard.press("Escape")
    tap(page, "Replace the link", "Replace the link")
    expect(other.get_by_text("has been replaced")).to_be_visible()
    expect(other.get_by_role("button", name="Correct")).to_have_count(0)
    page.get_by_role("link", name="Night").click()
    draw(page, 2)
    enter(page, 1, 100, 0)
    expect(other.get_by_text(f"Winner: {' & '.join(sides_at(page, 1)[0])}")).to_be_visible()
    for each, label in ((page, "Los NueveOrganiser"), (other, "Los Nueve")):
        each.goto("/club")
        expect(each.locator(".club-known")).to_have_text(label)


def test_an_online_table_plays_until_time_is_called_and_the_season_fits_large_print(visit):
    page = switched_on(visit)
    page.goto("/club")
    page.get_by_role("combobox", name="Game").select_option("block")
    start_club(page, ROSTER[11:13])
    page.get_by_role("radio", name="Round robin").check()
    page.get_by_role("switch", name="Play online").check()
    tap(page, "Start the night", "Tick everyone")
    draw(page, 1)
    names = [name for [name] in sides_at(page, 1)]
    tap(page, "Link")
    phones = []
    for name in names:
        tap(page, name)
        phones.append(visit(link_in(page.get_by_role("dialog")), phone=True))
    page.keyboard.press("Escape")
    for phone in phones:
        tap(phone, "I am ready")
    on_turn(*phones)
    tap(page, "Clock", "Start the clock")
    expect(page.get_by_role("timer")).to_contain_text("24:")
    tap(page, "Clock", "Call time now")
    expect(phones[0].locator(".room-notice")).to_contain_text("this is the last round")
    assert_easy_to_see(page)
    while phone := on_turn(*phones):
        play_a_tile(phone)
    expect(phones[1].get_by_text("The organiser has the result")).to_be_visible()
    expect(phones[1].locator(".result")).to_contain_text("Carmen Fernández de la…")
    expect(table(page, 1).locator(".club-total")).to_have_count(2)
    page.get_by_role("link", name="Season").click()
    expect(page.get_by_role("img", name="provisional")).to_have_count(2)
    assert_easy_to_see(page)
    assert page.locator(".scroll-x").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_eighteen_pairs_play_by_their_regulations_fill_the_television_and_go_to_a_final(
    visit, server
):
    page = visit("/club", phone=True)
    page.get_by_text("Regulations").click()
    page.get_by_label("Order of the ranking 2").select_option("head_to_head")
    page.get_by_role("switch", name="Cap scores at the target").check()
    assert_accessible(page)
    start_club(page, ROSTER[:2])
    club, token = (
        page.url.removeprefix(server.url).replace("/club/", "/clubs/"),
        page.evaluate("Object.values(JSON.parse(localStorage['doublenine.clubs.v1']))[0].secret"),
    )

    def do(kind, **fields):
        return server.call(f"{club}/commands", command(kind, **fields), token)

    names = [*ROSTER[:24], *(f"{name} Martínez" for name in ROSTER[:12])]
    do("add", pairs=list(zip(names[:18], names[18:], strict=True)))
    page.reload()
    expect(page.get_by_role("radio", name="Swiss")).to_be_checked()
    tap(page, "Start the night", "Tick everyone")
    expect(page.get_by_text("Who is here (36)")).to_be_visible()
    draw(page, 1)
    enter(page, 1, 131, 60)
    for number, each in enumerate(server.call(club)["night"]["rounds"][0]["tables"][1:], 1):
        do("result", table=each["id"], result={"totals": [100 - number, 20]})
    expect(page.locator(".club-standings .leading td")).to_have_text(["1", "1", "1", "0", "100"])

    television = visit(f"{page.url}/tv", viewport={"width": 1280, "height": 720})
    expect(television.locator(".club-standings tbody tr")).to_have_count(18)
    assert_whole_on(television)

    tap(page, "Go on to a knockout")
    page.get_by_label("How many go on").fill("2")
    tap(page, "Draw the knockout")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    enter(page, 1, 50, 50)
    for reopened in (False, True):
        table(page, 1).get_by_role("button", name="Correct").click()
        if not reopened:
            page.get_by_role("radio", name=" & ".join(sides_at(page, 1)[1])).check()
        tap(page, "Save")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_text(f"Winner: {' & '.join(sides_at(page, 1)[1])}")).to_be_visible()
    tap(page, "End the night", "A new night", "Start the night")
    expect(page.get_by_role("checkbox", name=" & ")).to_have_count(18)
    television.goto(f"{page.url}/tv?night=0")
    expect(television.get_by_text("Winner: ")).to_be_visible()
    page.get_by_role("link", name="Season").click()
    expect(page.locator(".club-standings tbody tr")).to_have_count(18)
    tap(page, "Rename the season")
    page.get_by_label("Name").last.fill("Spring")
    tap(page, "Save")
    expect(page.get_by_role("heading", name="Season Spring")).to_be_visible()


def test_a_backup_is_restored_whole_or_refused_and_two_spellings_are_merged(visit):
    backup = backup_of_years(nights=1, players=4)
    backup["players"][0]["name"] = "José"
    backup["players"].append({"player": "twin", "name": "Pepe"})
    backup["nights"][0]["rounds"][0]["tables"][0]["result"] = None
    text = json.dumps(backup, ensure_ascii=False)
    page = visit("/club", phone=True)
    tap(page, "Restore a club from a backup")
    for data, said in [
        (text.encode("cp1252"), "not UTF-8"),
        (text.encode()[:-9], "cut short"),
        (json.dumps(backup | {"version": 2}).encode(), "A later version"),
        (json.dumps(backup | {"remarks": ""}).encode(), "edited or damaged"),
        (text.encode("utf-8-sig"), "Round 1 has no result yet from table 1."),
    ]:
        file = {"name": "club.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Choose the file").set_input_files(file)
        expect(page.get_by_text(said).first).to_be_visible()
    assert page.locator(".toast").count() == 0
    page.get_by_role("link", name="Players").click()
    tap(page, "Change José", "Merge with another name")
    page.get_by_label("José is really").select_option(label="Pepe")
    assert_accessible(page)
    tap(page, "Merge")
    expect(page.get_by_role("heading", name="Players (4)")).to_be_visible()
    page.get_by_role("link", name="Night").click()
    expect(table(page, 1)).to_contain_text("Pepe")
