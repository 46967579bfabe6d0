"""Several browsers at one table."""

import re

from playwright.sync_api import expect

from doublenine.server import network
from harness.browser import assert_accessible
from harness.table_page import button, from_menu, hand, laid, on_turn, play_a_tile
from tests.server.harness import Running

OFFLINE = ".table-offline"
MARKUP = "<i>Ola</i> & co"


def seat_two(visit, guest_name="Ola", rules=""):
    host = visit(f"/new?friends{rules}")
    host.get_by_label("Name for seat 1").fill("Kari")
    host.get_by_text("Pace, timer and aids").click()
    host.get_by_role("radio", name="Instant").check()
    button(host, "Start the match").click()
    expect(host.get_by_text("Waiting for a friend")).to_be_visible()
    guest = visit(host.url, phone=True)
    guest.get_by_label("Your name").fill(guest_name)
    button(guest, "Take a seat").tap()
    for page in (host, guest):
        page.locator(".hand button").first.wait_for()
    return host, guest


def test_two_browsers_play_each_other_through_a_reload_and_a_restart(visit, server):
    host, guest = seat_two(visit, MARKUP, "&rule.hand_size=14&rule.target=1&rule.tie=lightest-tile")
    expect(host.locator(".stage .seat-name")).to_have_text(MARKUP)
    assert not set(hand(host)) & set(hand(guest))
    play_a_tile(on_turn(host, guest))

    on_turn(host, guest)
    before = hand(guest), laid(guest)
    guest.reload()
    guest.locator(".hand button").first.wait_for()
    assert (hand(guest), laid(guest)) == before

    server.stop()
    try:
        expect(host.locator(OFFLINE)).to_be_visible()
    finally:
        server.start()
    for page in (host, guest):
        expect(page.locator(OFFLINE)).to_have_count(0)
    assert (hand(guest), laid(guest)) == before

    while page := on_turn(host, guest):
        play_a_tile(page)
    assert host.locator(".race").text_content() == guest.locator(".race").text_content()
    for page in (host, guest):
        expect(button(page, "This deal was checked")).to_be_visible()

    # The same link serves the next match, with the seats swapped.
    from_menu(host, "Players")
    button(host, "Swap seat 1 with the next").click()
    expect(guest.get_by_label("Name for seat 1")).to_have_value(MARKUP)
    expect(guest.locator(".last-match h2")).to_contain_text("won")
    button(host, "Start the match").click()
    expect(guest.locator(".hand button")).to_have_count(14)


def test_a_player_who_loses_the_connection_is_told_and_catches_up_without_a_reload(visit):
    pages = seat_two(visit, rules="&rule.hand_size=27&rule.doubles=line")
    sleeper = on_turn(*pages)
    other = pages[1 - pages.index(sleeper)]
    line = {"up": True}

    def relay(socket):
        if line["up"]:
            line["socket"] = socket
            socket.connect_to_server()
        else:
            socket.close()

    sleeper.route_web_socket("**/socket", relay)
    sleeper.reload()
    while on_turn(*pages) is sleeper:
        play_a_tile(sleeper)
    line["up"] = False
    line["socket"].close()
    expect(sleeper.locator(OFFLINE)).to_be_visible()
    missed = play_a_tile(other)
    assert missed not in laid(sleeper)

    line["up"] = True
    expect(sleeper.locator(".newest")).to_have_attribute("data-laid", missed)
    expect(sleeper.locator(OFFLINE)).to_have_count(0)


def test_a_second_tab_has_the_seat_and_a_stranger_only_watches(visit):
    host, guest = seat_two(visit)
    tab = guest.context.new_page()
    tab.goto(guest.url)
    expect(tab.locator(".hand button")).to_have_count(7)
    assert hand(tab) == hand(guest)

    watcher = visit(host.url)
    expect(watcher.get_by_text("You are watching.")).to_be_visible()
    tile = play_a_tile(on_turn(host, guest))
    expect(watcher.locator(".newest")).to_have_attribute("data-laid", tile)
    expect(watcher.locator(".hand")).to_have_count(0)
    for page in (host, guest):
        expect(button(page, "Undo").or_(button(page, "Hint"))).to_have_count(0)


def test_the_host_hands_an_absent_seat_to_the_computer_and_the_player_takes_it_back(visit):
    host, guest = seat_two(visit, rules="&rule.hand_size=20")
    table = guest.url
    guest.goto("/fair")
    from_menu(host, "Players")
    absent = host.get_by_role("dialog").get_by_role("listitem").filter(has_text="Ola")
    expect(absent).to_contain_text("Away")
    assert_accessible(host)
    button(absent, "Let the computer play").click()
    expect(absent).to_contain_text("standing in")
    guest.goto(table)
    button(guest, "Take my seat back").tap()
    expect(absent).not_to_contain_text("standing in")


def test_a_friend_joins_by_code_and_no_link_is_shown_that_cannot_work(visit, server):
    host = visit("/new?friends")
    button(host, "Start the match").click()
    expect(host.get_by_role("heading", name="Invite friends")).to_be_visible()
    expect(host.get_by_text("--host")).to_be_visible()
    expect(host.get_by_alt_text("QR code")).to_have_count(0)
    assert_accessible(host)

    code = server.call(f"/rooms/{host.url.rsplit('/', 1)[1]}")["room"]["code"]
    guest = visit(phone=True)
    for typed in (f" {code.lower()} ", f"Come and play: {host.url}"):
        guest.goto("/")
        guest.get_by_label("Table code").fill(typed)
        button(guest, "Join").tap()
        expect(button(guest, "Take a seat")).to_be_visible()
        assert guest.url == host.url


def test_the_wifi_button_opens_the_port_and_a_phone_plays_by_its_link(visit, tmp_path, monkeypatch):
    # A second loopback address plays the part of this machine's address on the Wi-Fi.
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    with Running(tmp_path / "db", network.Network(personal=True)) as site:
        host = visit(f"{site.url}/new?friends")
        button(host, "Start the match").click()
        button(host, "Let phones on this Wi-Fi join").click()
        expect(host.get_by_alt_text("QR code")).to_be_visible()
        link = host.get_by_role("textbox", name="Link").input_value()
        assert link == host.url.replace("127.0.0.1", "127.0.0.2")
        button(host, "Copy").click()
        expect(button(host, "Copied")).to_be_visible()
        host.get_by_text("A phone cannot connect?").click()
        expect(host.get_by_text(re.compile("firewall", re.IGNORECASE)).last).to_be_visible()
        assert_accessible(host)

        phone = visit(link, phone=True)
        phone.get_by_label("Your name").fill("Ola")
        button(phone, "Take a seat").tap()
        expect(host.locator(".stage .seat-name")).to_have_text("Ola")
        tile = play_a_tile(on_turn(host, phone))
        for page in (host, phone):
            expect(page.locator(f'[data-laid="{tile}"]')).to_be_visible()
