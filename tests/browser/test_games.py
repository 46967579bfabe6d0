"""Every game on a phone, with what it needs on the table."""

import pytest
from playwright.sync_api import expect

from doublenine.messages import LANGUAGES
from doublenine.rules.games import GAMES
from harness.browser import LAPTOP, PHONE, SIDEWAYS, assert_accessible
from harness.table_page import (
    advance,
    assert_nothing_overlaps,
    assert_on_screen,
    boxes,
    button,
    cut_short,
    hand,
    held,
    laid,
    middle,
    new_room,
    open_position,
    play_a_tile,
    sit_down,
    tiles_laid,
)


def can_lay_after(count):
    return lambda state: tiles_laid(state) >= count and state["you"]["legal"][0]["tile"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_on_a_phone(visit, server, game):
    ticket = new_room(server, game, players=4, seed=3)
    state = advance(server, ticket, can_lay_after(4))
    page = sit_down(visit(phone=True), ticket)
    expect(page.locator("[data-end]")).to_have_count(len(state["room"]["round"]["table"]["ends"]))
    assert_on_screen(page, "[data-end], .hand button, [data-seat]")
    assert_nothing_overlaps(page)
    tile = play_a_tile(page)
    assert tile not in hand(page)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, LAPTOP], ids=["upright", "sideways", "laptop"])
def test_a_line_of_37_tiles_fits_and_the_hand_can_be_tapped(visit, server, size):
    ticket = new_room(server, seed=4, doubles="line", hand_size=27)
    advance(server, ticket, can_lay_after(37))
    page = sit_down(visit(viewport=size, dark=size is SIDEWAYS), ticket)
    assert len(laid(page)) >= 37
    assert_nothing_overlaps(page)
    assert_on_screen(page, "[data-laid], [data-end], .hand button")
    assert min(box["width"] for box in boxes(page, ".hand button")) >= 36
    assert_accessible(page)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("locale", LANGUAGES)
def test_no_name_of_a_game_goal_or_train_is_cut_short_on_a_phone(visit, server, locale, size):
    page = visit(viewport=size, locale=locale)
    for game in ("latin", "chicken-foot", "mexican-train"):
        ticket = new_room(server, game, players=4, seed=3)
        advance(server, ticket, can_lay_after(8))
        sit_down(page, ticket).locator("[data-laid]").first.wait_for()
        assert cut_short(page, ".table-bar .grow > *, .train-owner b, .tool") == []
    if size is PHONE:
        assert_accessible(page)


def test_your_own_bubble_leaves_the_last_move_in_sight(visit):
    hands = ["9-9 4-1 2-0", "9-4 4-4 9-3"]
    page = open_position(visit(phone=True), hands, "9-9 9-3 pass 9-4", hand_size=3)
    page.locator(".dock .bubble").wait_for(state="attached")
    [bubble], [sentence] = boxes(page, ".dock .bubble"), boxes(page, ".stage-last")
    assert bubble["top"] >= sentence["bottom"]


def test_eight_trains_on_double_twelve_are_readable_on_a_phone(visit, server):
    ticket = new_room(server, "mexican-train", players=8, seed=3, set=12)
    state = advance(server, ticket, can_lay_after(40))
    lanes = state["room"]["round"]["table"]["lanes"]
    page = sit_down(visit(phone=True), ticket)
    expect(page.locator(".trains > li")).to_have_count(9)
    assert_on_screen(page, "[data-end], .train-owner, .hand button")
    assert min(box["height"] for box in boxes(page, ".trains .tile-face")) >= 26
    open_to_all = sum(lane["marked"] or lane["train"] is None for lane in lanes)
    expect(page.get_by_label("Open to all")).to_have_count(open_to_all)
    assert_accessible(page)
    button(page, "Show the trains in full").tap()
    expect(page.locator(".board [data-laid]")).to_have_count(tiles_laid(state))


def test_on_a_laptop_the_numbers_passed_on_cover_no_tile_of_a_train(visit, server):
    ticket = new_room(server, "mexican-train", players=8, seed=3, set=12)
    advance(server, ticket, can_lay_after(40))
    page = sit_down(visit(), ticket)
    page.locator(".trains .lacks").first.wait_for()
    tiles_from = min(box["left"] for box in boxes(page, ".trains > li > svg"))
    assert max(box["right"] for box in boxes(page, ".trains .lacks")) < tiles_from


def test_drawing_takes_one_tile_from_the_boneyard_even_on_a_double_tap(visit):
    hands = ["9-9 1-0 2-0", "9-8 7-7 6-6"]
    page = open_position(visit(), hands, "9-9 9-8", game="draw", boneyard="3-2 4-2", hand_size=3)
    expect(page.get_by_label("Boneyard: 49")).to_be_visible()
    page.locator(".dock-prompt button").evaluate("draw => { draw.click(); draw.click() }")
    expect(page.get_by_label("Boneyard: 48")).to_be_visible()
    assert hand(page) == ["3-2", "2-0", "1-0"]


def test_fives_shows_the_running_count_and_scores_it(visit):
    hands = ["5-5 6-5 2-1", "5-0 7-7 8-8"]
    page = open_position(visit(), hands, "5-5 5-0", game="fives", hand_size=3)
    expect(page.locator(".stage-chip", has_text="Ends")).to_have_text("Ends 10")
    expect(page.locator(".seat-score")).to_have_text(["10 pts", "10 pts"])


def test_a_chicken_foot_shows_how_many_tiles_it_still_needs(visit, server):
    def urgent(state):
        return [end for end in state["room"]["round"]["table"]["ends"] if end["urgent"]]

    ticket = new_room(server, "chicken-foot", players=4, seed=3)
    toes = len(urgent(advance(server, ticket, lambda now: tiles_laid(now) > 5 and urgent(now))))
    page = sit_down(visit(phone=True), ticket)
    expect(page.locator(".stage-chip.urgent")).to_contain_text(f"needs {toes} more")
    expect(page.locator(".end.urgent")).to_have_count(toes)


def test_the_partner_sits_opposite_and_cuban_goes_anticlockwise(visit, server):
    ticket = new_room(server, "cuban", players=4)
    advance(server, ticket, can_lay_after(1))
    page = sit_down(visit(), ticket)
    me, after, partner, before = (middle(page.locator(f'[data-seat="{n}"]')) for n in range(4))
    assert before[0] < partner[0] < after[0]
    assert partner[1] < after[1] < me[1]
    expect(page.locator('[data-seat="2"]')).to_contain_text("Partner")


def test_the_table_can_be_pinched_panned_and_fitted_again(visit, server):
    ticket = new_room(server, "cuban", players=4)
    advance(server, ticket, can_lay_after(12))
    page = sit_down(visit(phone=True), ticket)
    fitted = boxes(page, ".newest")[0]
    x, y = middle(page.locator(".board"))
    fingers = page.context.new_cdp_session(page)

    def touch(kind, *offsets):
        points = [{"x": x + offset, "y": y, "id": n} for n, offset in enumerate(offsets)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", -30, 30)
    touch("touchMove", -60, 60)
    touch("touchEnd")
    expect(button(page, "Show the whole table")).to_be_visible()
    zoomed = boxes(page, ".newest")[0]
    assert zoomed["width"] == pytest.approx(2 * fitted["width"], rel=0.01)

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y)
    page.mouse.up()
    assert boxes(page, ".newest")[0]["x"] == pytest.approx(zoomed["x"] + 40, abs=1)
    button(page, "Show the whole table").click()
    assert boxes(page, ".newest")[0] == fitted


@pytest.mark.parametrize("motion", [True, False])
def test_a_tile_glides_into_place_unless_motion_is_to_be_reduced(visit, motion):
    page = open_position(visit(motion=motion), ["9-9 7-2", "9-7 8-6"], bots=False, hand_size=2)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.glides = 0;
            SVGGElement.prototype.animate = function (...all) {
                glides++;
                animate.apply(this, all);
            };
        }"""
    )
    button(page, "I am Kari").click()
    play_a_tile(page)
    assert page.evaluate("glides") == int(motion)


def test_a_matador_asks_which_half_is_to_show(visit):
    hands = ["9-9 6-4 2-0", "9-1 7-7 8-8"]
    page = open_position(visit(), hands, "9-9 1-9", game="matador", hand_size=3)
    held(page, "6-4").click()
    choices = page.get_by_role("group", name="Which end?").locator(".gold")
    expect(choices.locator(".tile")).to_have_count(2)
    assert len(set(choices.evaluate_all("all => all.map(it => it.innerHTML)"))) == 2
    choices.last.click()
    expect(page.locator('[data-laid="6-4"]')).to_be_visible()


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("mexican-train", {"hand_size": 3}),
        ("chicken-foot", {"settings": {"club": True}}),
        ("cuban", {"redeal_doubles": 3}),
    ],
)
def test_deals_with_draws_a_tile_set_aside_or_redeals_are_checked(visit, server, game, options):
    ticket = new_room(server, game, players=4, **options)
    advance(server, ticket, lambda state: False)
    page = sit_down(visit(), ticket)
    page.locator(".result-actions .primary").click()
    page.locator(".hand button").first.wait_for()
    advance(server, ticket, lambda state: False)
    expect(button(page, "This deal was checked")).to_be_visible()
