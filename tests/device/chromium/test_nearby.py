"""Phones at one table, with no server, and with the site's host stopped."""

import json
import re

import pytest
from playwright.sync_api import expect

from doublenine import records
from harness.browser import assert_accessible
from harness.nearby import (
    Camera,
    call_oneself,
    code_as_text,
    invitation,
    open_table,
    paste,
    reply,
    scan_each_other,
)
from harness.phone import Device, until
from harness.sheet_page import expect_totals, tap, write_round
from harness.table_page import button, from_menu, hand, laid, on_turn, play_a_tile

pytestmark = pytest.mark.timeout(900)

# That nobody had a double to lead with is said aloud.
TILE = re.compile(r"(?<!No )(?<![\w-])\d-\d(?![\w-])")

# Keeps all that comes over the page's data channels, and can make a call that the app never would.
TAP_CHANNELS = """{
    window.heard = [];
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...values) {
        const channel = create.apply(this, values), decoder = new TextDecoder();
        let text = "";
        channel.addEventListener("message", ({data}) => {
            text += decoder.decode(data.slice(1), {stream: true});
            if (new Uint8Array(data)[0]) return;
            heard.push(text);
            text = "";
            const bytes = head => new TextEncoder().encode(`\\0${JSON.stringify(head)}\\n`);
            window.ask = head => channel.send(bytes(head));
        });
        return channel;
    };
}"""


@pytest.fixture
def page_at(phones, visited, tmp_path_factory):
    def make(route="", name="", **camera):
        profile, host = visited
        phone = phones(host.url, profile, Camera(tmp_path_factory.mktemp("eye") / "y4m", **camera))
        phone.profile.add_init_script(TAP_CHANNELS)
        page = phone.open(route)
        call_oneself(page, name)
        return page

    return make


def messages(page):
    """The head and the body of each that has reached it since it was loaded."""
    parted = (text.partition("\n") for text in page.evaluate("heard"))
    return [(json.loads(head), body) for head, _, body in parted]


def assert_no_hidden_tile(heard, seat, match):
    """Until a round is over, nothing names a tile but this seat's own and those on the table."""
    public, checked = set(), 0
    for _, body in heard:
        frame = json.loads(body or "{}")
        state = frame.get("room", frame)
        if isinstance(state, dict) and (shown := state.get("round")):
            dealt = match.rounds[shown["number"]]
            laid_so_far = {each["tile"] for each in shown["table"]["tiles"]}
            played = {str(event.move.tile): event.seat for event in dealt.history}
            own = {*map(str, dealt.hands[seat]), *(it for it in played if played[it] == seat)}
            public = None if shown["result"] else laid_so_far | own
            assert laid_so_far <= set(played)
            assert set(frame["you"]["hand"]) <= own
            checked += 1
        assert public is None or {_high_first(it) for it in TILE.findall(body)} <= public, body
    return checked


def _high_first(tile):
    return max(tile, tile[::-1])


def test_four_phones_play_a_match_across_a_guests_reload_and_the_hosts(page_at):
    host = page_at()
    ticket = open_table(host, 3, hand_size=10, target=1)
    guests = [page_at("#/nearby", name) for name in ("Ola", "Marta", "Luis")]
    assert_accessible(host)
    for guest in guests:
        scan_each_other(host, guest)
    pages, heard = [host, *guests], {guest: [] for guest in guests}
    for page in pages:
        expect(page.locator(".hand button")).to_have_count(10)
    button(guests[0], "Talk").click()
    button(guests[0], "Thanks!").click()
    expect(guests[1].locator("#announcements")).to_contain_text("Ola: Thanks!")
    play_a_tile(on_turn(*pages))

    def comes_back(guest, before):
        scan_each_other(host, guest)
        expect(guest.locator(".hand button")).to_have_count(len(before))
        assert hand(guest) == before

    ola, before = guests[0], on_turn(*pages) and hand(guests[0])
    heard[ola] += messages(ola)
    ola.reload()
    expect(host.get_by_text("Ola is not connected")).to_be_visible()
    button(host, "Connect").click()
    comes_back(ola, before)
    expect(host.get_by_role("dialog")).to_have_count(0)
    play_a_tile(on_turn(*pages))

    hands = on_turn(*pages) and [hand(guest) for guest in guests]
    host.reload()
    expect(host.get_by_text("Ola, Marta and Luis are not connected")).to_be_visible()
    button(host, "Connect").click()
    for guest, before in zip(guests, hands, strict=True):
        button(guest, "Scan again").click()
        comes_back(guest, before)

    device, path = Device(host), f"/rooms/{ticket['room']}"
    while True:
        while mover := on_turn(*pages):
            play_a_tile(mover)
        if device.call(path)["room"]["phase"] == "match_over":
            break
        for page in pages:
            button(page, "Next round").click()
        for page in pages:
            page.locator(".result").wait_for(state="detached")
    assert all(laid(guest) == laid(host) for guest in guests)
    match = records.loads(device.ask(f"{path}/record", token=ticket["token"])["body"]).match
    for seat, guest in enumerate(guests, 1):
        heard[guest] += messages(guest)
        assert assert_no_hidden_tile(heard[guest], seat, match) > 3
        assert ticket["token"] not in str(heard[guest])
        assert not guest.workers
        expect(button(guest, "This deal was checked")).to_be_visible()
        until(guest, "localStorage['doublenine.roomResults.v1']?.match(/won|lost/)")
        assert [head for head, _ in heard[guest] if head.get("status") == 403] == []

    for page in pages:
        button(page, "Rematch").click()
    for page in pages:
        expect(page.locator(".result")).to_have_count(0)
        expect(page.locator(".hand button")).to_have_count(10)


def test_each_failure_says_what_to_do_and_a_guest_reaches_only_its_table(page_at):
    def says(page, words):
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("link", name="Pass one phone round")).to_be_visible()

    host, guest = page_at(), page_at("#/nearby", "Ola", allowed=False)
    other = Device(host).call("/rooms", {"seats": [{"kind": "here"}, {"kind": "here"}]})
    open_table(host, 1, hand_size=20)
    says(guest, "may not use the camera")
    assert_accessible(guest)
    code = code_as_text(host)
    paste(guest, re.sub(r"code=\w+", "code=00000000", code))
    says(guest, "different versions")
    paste(guest, code[:-1])
    says(guest, "Part of that code is missing")
    paste(host, code)
    says(host, "That is a host's code")

    # Both phones are told of a port where the other is not.
    def elsewhere(text):
        return re.sub(
            r"(,[\w.:-]+:\d+)+", f",127.0.0.1:{host.url.split(':')[2].split('/')[0]}", text
        )

    paste(guest, elsewhere(code))
    first = code_as_text(guest)
    paste(host, elsewhere(first))
    says(host, "cannot reach each other")
    invitation(host).wait_for()
    paste(host, first)
    says(host, "scanned an earlier code")

    paste(guest, code_as_text(host))
    expect(guest.locator(".nearby input[readonly]")).not_to_have_value(first)
    reply(guest).wait_for()
    paste(host, code_as_text(guest))
    expect(guest.locator(".hand button")).to_have_count(20)

    call = {"method": "GET", "lang": "en", "token": other["token"]}
    for number, path in enumerate([f"/api/rooms/{other['room']}", "/api/puzzles"], 1):
        guest.evaluate("it => ask(it)", call | {"type": "request", "id": -number, "path": path})
    socket = f"/api/rooms/{other['room']}/socket"
    guest.evaluate("it => ask(it)", call | {"type": "open", "id": -3, "path": socket})
    until(guest, """heard.filter(text => text.includes('"id":-')).length === 3""")
    answers = [head for head, _ in messages(guest) if head.get("id", 0) < 0]
    assert sorted(each.get("status") or each["code"] for each in answers) == [403, 403, 4403]

    guest.goto("about:blank")
    cover = host.get_by_role("button", name=re.compile("computer.*Ola"))
    cover.or_(host.locator(".hand .playable")).first.wait_for()
    if not cover.count():
        play_a_tile(host)
    cover.click()
    host.locator(".hand .playable").first.wait_for()
    expect(host.get_by_text("Ola is not connected")).to_have_count(0)

    guest.go_back()
    from_menu(host, "Connect")
    paste(guest, code_as_text(host))
    paste(host, code_as_text(guest))
    expect(button(guest, "Take my seat back")).to_be_visible()
    expect(host.get_by_role("dialog")).to_have_count(0)


def test_a_score_sheet_is_written_on_from_both_phones(page_at):
    host, guest = page_at("#/sheet"), page_at("#/nearby")
    for number, name in enumerate(["Kari", "Ola"], 1):
        host.get_by_label(f"Player {number}", exact=True).fill(name)
    tap(host, "Start")
    write_round(host, 1, 0, 14)

    def share():
        tap(host, "Share the score")
        button(host, "Phones at this table").click()
        scan_each_other(host, guest)
        host.keyboard.press("Escape")

    share()
    expect_totals(guest, "Kari 14", "Ola 0")
    write_round(guest, 2, 9, 0)
    expect_totals(host, "Kari 14", "Ola 9")
    assert not guest.workers

    guest.reload()
    write_round(guest, 3, 0, 5)
    guest.get_by_role("link", name="Scan again").click()
    share()
    expect_totals(host, "Kari 19", "Ola 9")
    write_round(host, 4, 3, 0)
    expect_totals(guest, "Kari 19", "Ola 12")
