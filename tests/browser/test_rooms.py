"""No friend is stranded: by a form, a page, a host who leaves, a lost reply or another browser."""

import json

import pytest
from playwright.sync_api import expect

from doublenine import records
from harness.browser import assert_accessible
from harness.table_page import button, from_menu, hand, on_turn, play_a_tile, upload
from tests.browser.fingers import Fingers
from tests.browser.test_friends import OFFLINE
from tests.service.rooms.test_long_matches import long_record

KARI, FRIEND = {"kind": "here", "name": "Kari"}, {"kind": "friend"}
BOT = {"kind": "bot", "bot": "heaviest"}
# Whoever leads goes out.
AT_ONCE = {"hand_size": 1}
LONG = {"hand_size": 27, "doubles": "line"}


@pytest.fixture
def room(server, visit):
    """Makes a room for Kari. It gives her page, and a way to get a friend's."""

    def make(*seats, game="block", timer=None, **options):
        rules, settings = {"game": game, "options": options}, {"pace": "instant", "timer": timer}
        ticket = server.call("/rooms", {"rules": rules, "seats": seats, "settings": settings})
        path = f"/r/{ticket['room']}"
        host = visit(f"{path}#seat={ticket['token']}")
        button(host, "Change game or seats").wait_for()
        assert host.url.endswith(path)

        def friend(name, sit=True):
            page = visit(path, phone=True)
            page.get_by_label("Your name").fill(name)
            if sit:
                button(page, "Take a seat").tap()
            return page

        return host, friend

    return make


def seats(server, page):
    return server.call(f"/rooms/{page.url.split('/')[4]}")["room"]["seats"]


def test_the_waiting_room_names_the_pairs_lets_people_pick_seats_and_waits_for_their_word(room):
    kari, friend = room(KARI, FRIEND, FRIEND, BOT, game="cuban")
    ola = friend("Ola", sit=False)
    button(ola.locator(".pair", has_text="Kari and …"), "Sit here").tap()
    expect(kari.get_by_role("heading", name="Kari and Ola")).to_be_visible()
    open_seat = kari.get_by_role("listitem").filter(has_text="Waiting for a friend")
    button(open_seat, "Let the computer play").click()
    button(kari, "Play with these pairs").click()
    expect(kari.get_by_text("Waiting for Ola…")).to_be_visible()
    assert_accessible(ola)

    button(ola, "Swap seats with Pip").tap()
    expect(kari.get_by_role("heading", name="Kari and Pip")).to_be_visible()
    for page in (ola, kari):
        button(page, "Play with these pairs").click()
    expect(ola.locator(".hand button")).to_have_count(10)


def test_the_hosts_form_follows_the_room_and_nobody_loses_a_seat_unannounced(room, server):
    kari, friend = room(KARI, *[FRIEND] * 5, timer=60)
    button(kari, "Change game or seats").click()
    kari.get_by_label("Seat 2", exact=True).select_option("bot")
    ola = friend("Ola")
    expect(kari.locator(".toast")).to_contain_text("Ola has taken a seat")
    kari.get_by_role("radio", name="Cuban").check()
    expect(kari.locator(".setup-seat")).to_have_count(4)
    kari.get_by_role("radio", name="Block").check()
    expect(kari.locator(".setup-seat")).to_have_count(6)
    kari.get_by_role("switch", name="No timer for seat 2").check()
    kari.reload()
    kari.locator(".setup-go button").click()
    expect(kari.get_by_role("switch", name="No timer for Ola")).to_be_checked()
    assert [seat["name"] for seat in seats(server, kari)[:2]] == ["Kari", "Ola"]

    button(kari, "Change game or seats").click()
    button(kari, "Remove seat 2").click()
    expect(kari.get_by_text("Ola will lose their seat")).to_be_visible()
    kari.locator(".setup-go button").click()
    expect(ola.locator(".room-notice", has_text="You no longer have a seat")).to_be_visible()


def test_a_player_who_steps_through_stays_present_checks_the_deal_and_is_called_back(room, server):
    kari, friend = room(KARI, FRIEND, target=1000, **AT_ONCE)
    ola = friend("Ola")
    while page := on_turn(kari, ola):
        play_a_tile(page)
    ola.get_by_role("link", name="Step through").first.tap()
    expect(ola.locator(".call-back")).to_contain_text("You still have your seat")
    ola.reload()
    Fingers(kari).double_tap(button(kari, "Next round"))
    expect(ola.locator(".call-back")).to_contain_text("The others are waiting for you")
    assert_accessible(ola)
    assert [seats(server, kari)[1][fact] for fact in ("present", "ready")] == [True, False]

    button(kari, "Deal now").click()
    kari.locator(".hand button").first.wait_for()
    ola.get_by_role("link", name="Back to the table").tap()
    expect(ola.locator(".call-back")).to_have_count(0)
    while page := on_turn(kari, ola):
        play_a_tile(page)
    expect(button(ola, "This deal was checked")).to_be_visible()

    # Covered while away, he is offered the seat between rounds.
    table = ola.url
    ola.goto("/")
    from_menu(kari, "Players")
    button(kari.get_by_role("listitem").filter(has_text="Ola"), "Let the computer play").click()
    ola.goto(table)
    button(ola, "Take my seat back").tap()
    expect(kari.get_by_text("The computer is standing in")).to_have_count(0)


def test_a_rematch_waits_and_the_end_of_a_match_is_told(room):
    kari, friend = room(KARI, FRIEND, rounds=1, **AT_ONCE)
    ola = friend("Ola")
    while page := on_turn(kari, ola):
        play_a_tile(page)
    button(ola, "Rematch").tap()
    expect(kari.locator(".result")).to_contain_text("Ola wants a rematch")
    expect(ola.locator(".result")).to_contain_text("Waiting for Kari")
    button(kari, "Rematch").click()
    ola.locator(".hand button").wait_for()
    from_menu(kari, "End this match")
    button(kari, "End this match").click()
    expect(ola.locator(".room-notice")).to_have_text("Kari ended the match.")
    expect(ola.locator(".last-match")).to_contain_text("Kari")
    assert_accessible(ola)


def test_a_guest_takes_over_and_lets_the_host_back_in_on_another_browser(room, visit):
    kari, friend = room(KARI, FRIEND, FRIEND, hand_size=15)
    ola = friend("Ola")
    kari.close()
    expect(ola.locator(".room-notice")).to_contain_text("you are in charge")
    button(ola.get_by_role("listitem").last, "Let the computer play").tap()
    ola.locator(".hand button").first.wait_for()

    again = visit(ola.url)
    button(again, "I am Kari").click()
    button(ola, "No").tap()
    expect(again.locator(".room-notice")).to_contain_text("You were not given the seat")
    button(again, "I am Kari").click()
    expect(again.locator(".room-notice")).to_contain_text("has been asked")
    assert_accessible(ola)
    button(ola, "Give them the seat").tap()
    again.locator(".hand button").first.wait_for()
    assert not set(hand(again)) & set(hand(ola))


def test_a_stand_in_who_ends_the_match_is_named_and_a_watcher_learns_how_to_claim(room, visit):
    kari, friend = room(KARI, FRIEND, **LONG)
    ola = friend("Ola")
    ola.locator(".hand button").first.wait_for()
    table = kari.url
    expect(visit(table).locator(".room-notice")).to_contain_text("Close the table there")
    kari.goto("/")
    from_menu(ola, "End this match")
    button(ola, "End this match").tap()
    button(ola, "Change game or seats").wait_for()
    kari.goto(table)
    expect(kari.locator(".room-notice")).to_have_text("Ola ended the match.")


def test_someone_muted_at_a_larger_table_can_be_heard_again_at_a_table_of_two(room):
    kari, friend = room(KARI, FRIEND, **LONG)
    friend("Ben")
    kari.evaluate("""localStorage['doublenine.muted.v1'] = '{"everyone":false,"names":["Ben"]}'""")
    kari.reload()
    kari.locator(".hand button").first.wait_for()
    button(kari, "Talk").click()
    kari.get_by_role("switch", name="Ben").uncheck()
    assert "Ben" not in kari.evaluate("localStorage['doublenine.muted.v1']")


@pytest.mark.parametrize("others", [[FRIEND], []], ids=["one of two seats", "the last seat"])
def test_a_join_whose_reply_is_lost_takes_one_seat(room, server, others):
    kari, friend = room(KARI, FRIEND, *others)
    ola = friend("Ola", sit=False)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ola.route("**/join", lose_the_reply, times=1)
    button(ola, "Take a seat").tap()
    if others:
        expect(ola.locator(".toast")).to_be_visible()
        button(ola, "Take a seat").tap()
    ola.get_by_label("Name for seat 2").or_(ola.locator(".hand button").first).wait_for()
    assert [seat["kind"] for seat in seats(server, kari)].count("person") == 2


def test_friends_talk_each_in_their_own_language_and_can_mute(room):
    kari, friend = room(KARI, FRIEND, **LONG)
    ola = friend("Ola")
    ola.locator(".hand button").first.wait_for()
    ola.evaluate("""localStorage.setItem('doublenine.settings.v1', '{"language": "nb"}')""")
    ola.reload()
    button(ola, "Prat").tap()
    button(ola, "Lykke til!").tap()
    expect(kari.locator("#announcements")).to_contain_text("Ola: Good luck!")
    expect(kari.locator(".said")).to_have_text("Good luck!")

    button(kari, "Talk").click()
    assert_accessible(kari)
    kari.get_by_role("switch", name="Mute everyone").check()
    button(ola, "Prat").tap()
    button(ola, "Jøss!").tap()
    ola.locator(".said .reaction").wait_for()
    button(kari, "Thanks!").click()
    expect(ola.locator("#announcements")).to_contain_text("Kari: Takker!")
    kari.locator(".said", has_text="Thanks!").wait_for()
    expect(kari.locator("#announcements")).not_to_contain_text("Wow")


def test_a_network_that_falls_silent_is_noticed_within_five_seconds(room):
    kari, friend = room(KARI, FRIEND, **LONG)
    ola, line = friend("Ola"), {"up": True}
    ola.locator(".hand button").first.wait_for()

    def relay(socket):
        far = socket.connect_to_server()
        far.on_message(lambda frame: line["up"] and socket.send(frame))

    kari.clock.install()
    kari.route_web_socket("**/socket", relay)
    kari.reload()
    kari.locator(".hand button").first.wait_for()
    kari.clock.pause_at(kari.evaluate("Date.now()") / 1000 + 1)
    expect(kari.locator(OFFLINE)).to_have_count(0)
    line["up"] = False
    kari.clock.run_for(5000)
    expect(kari.locator(OFFLINE)).to_be_visible()


def test_the_page_asks_for_brief_frames_and_still_shows_every_rounds_score(visit):
    page, frames = visit(), []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    upload(page.get_by_label("Open a record"), long_record(20).encode())
    from_menu(page, "Score")
    rounds = records.loads(long_record(20)).match.rounds[:20]
    points = [str(each or "–") for round_ in rounds for each in round_.result.points]
    expect(page.get_by_role("dialog").locator("tbody td")).to_have_text(points)
    assert len(json.loads(frames[0])["room"]["scores"]) == 10
