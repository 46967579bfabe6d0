"""What the table says follows the state of the match."""

from playwright.sync_api import expect

from harness.table_page import (
    advance,
    assert_nothing_overlaps,
    assert_on_screen,
    await_own_turn,
    button,
    cut_short,
    from_menu,
    held,
    new_room,
    next_round,
    open_position,
    open_record,
    play_a_tile,
    settled,
    sit_down,
)
from tests.browser.fingers import Fingers


def test_the_result_replaces_the_moves_and_outlasts_a_second_enter(visit):
    page = open_position(visit(phone=True), ["9-9 7-2", "9-7 8-6"], "9-9 9-7", hand_size=2)
    from_menu(page, "Moves")
    held(page, "7-2").focus()
    Fingers(page).enter_twice()
    expect(button(page, "Next round")).to_be_focused()
    settled(page)
    expect(page.locator(".result-hands .won")).to_contain_text("Kari")


def test_tips_are_those_of_the_position_after_an_undo_and_a_reload(visit):
    page = visit("/guide")
    tips = page.get_by_role("note")
    expect(tips).to_contain_text("you have 9-9")
    play_a_tile(page)
    expect(tips).to_contain_text("same number")
    page.reload()
    expect(tips).to_contain_text("same number")
    expect(tips).not_to_contain_text("you have 9-9")
    button(page, "Undo").click()
    expect(tips).to_contain_text("you have 9-9")
    expect(tips).not_to_contain_text("same number")


def test_a_download_in_mid_round_says_what_it_leaves_out(visit, server):
    ticket = new_room(server, seed=1403, hand_size=14, target=500)
    advance(server, ticket, lambda state: False)
    page = sit_down(visit(), ticket)
    await_own_turn(page)
    from_menu(page, "Score")
    with page.expect_download():
        button(page, "Download the record").click()
    expect(page.get_by_role("alert")).to_contain_text("The round in play is left out")


def test_the_results_figures_say_what_they_are(visit, server):
    page = open_record(visit(), "fives-tie")
    expect(page.locator(".race em").first).to_have_text("+65 this round")
    expect(page.locator(".result-sums")).to_contain_text("Scored during play: Kari 65")
    ticket = new_room(server, "chicken-foot", players=4, seed=3, out_bonus=10)
    points = advance(server, ticket, lambda state: False)["room"]["round"]["result"]["points"]
    sit_down(page, ticket)
    worded = [
        f"{n} penalty points" if n > 0 else f"\N{MINUS SIGN}{-n} this round" for n in points if n
    ]
    expect(page.locator(".race em")).to_have_text(worded)
    expect(page.locator(".result-hands")).not_to_contain_text("+")


def test_a_bonus_shows_on_the_seat_that_earned_it_when_the_next_one_passes(visit):
    hands = ["9-9 1-0", "8-7 6-5", "9-1 2-2", "9-3 4-4"]
    page = open_position(visit(phone=True), hands, game="cuban", hand_size=2, opening_bonus=20)
    held(page, "9-9").tap()
    expect(page.locator(".dock .bubble.gain")).to_have_text("+20")
    expect(page.locator(".teams")).to_have_text("Us 20Them 0")


def test_a_deal_that_fails_its_check_is_the_first_thing_in_the_result(visit, server):
    def forge(socket):
        socket.connect_to_server().on_message(
            lambda text: socket.send(text.replace('"secret":"', '"secret":"0'))
        )

    ticket = new_room(server, players=4, seed=3, target=500)
    advance(server, ticket, lambda state: False)
    page = visit(phone=True)
    page.route_web_socket("**/socket", forge)
    next_round(sit_down(page, ticket))
    advance(server, ticket, lambda state: False)
    expect(page.get_by_role("alert")).to_contain_text("This deal failed the check")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_round_ends_with_a_slam_and_hands_turning_over_and_the_next_begins_with_a_shuffle(visit):
    page = open_position(visit(motion=True), ["9-9 7-2", "9-7 8-6"], "9-9 9-7", hand_size=2)
    expect(page.locator(".rack .back")).to_have_count(1)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.moved = new Set();
            Element.prototype.animate = function (...all) {
                moved.add(this.parentElement.dataset.laid ?? this.parentElement.className);
                return animate.apply(this, all);
            };
        }"""
    )
    play_a_tile(page)
    expect(page.locator(".rack .turning").get_by_label("8-6")).to_be_visible()
    assert {"9-9", "9-7", "7-2"} <= set(page.evaluate("[...moved]"))
    button(page, "Next round").click()
    page.wait_for_function("() => moved.has('heap')")
    expect(page.locator(".heap")).to_have_count(0)


def test_a_watcher_sees_the_pairs_by_name(visit, server):
    ticket = new_room(server, "cuban", players=4)
    page = visit(f"/r/{ticket['room']}", phone=True)
    expect(page.locator(".teams .side")).to_have_text(["Kari and Marta 0", "Ola and Luis 0"])


def test_six_long_names_fit_on_the_narrowest_phone(visit, server):
    names = ["Grandma Elisabeth", "Grandma Eleanor", "Maximiliano", "Bartholomew", "Anne-Marie"]
    seats = [{"kind": "here", "name": "Christopher Alexander"}]
    seats += [{"kind": "bot", "name": name} for name in names]
    ticket = server.call("/rooms", {"seats": seats, "seed": 1})
    page = sit_down(visit(viewport={"width": 320, "height": 568}), ticket)
    expect(page.locator(".seat-name")).to_have_count(6)
    parts = ".seat-plate, .rack, .dock-prompt > *, .tool"
    assert_on_screen(page, parts)
    assert_nothing_overlaps(page, parts)
    assert cut_short(page, ".seat-name, .seat-plate") == []
