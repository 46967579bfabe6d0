"""Ways to reach a position quickly, and to play the table as a person would."""

import re
import time
from itertools import combinations
from pathlib import Path

from playwright.sync_api import expect

from doublenine import Match, Round, Rules, records

CHOICES = ".dock-choices .gold, .train-choice"
POSITIONS = Path(__file__).parent / "positions"
QUICK = {"pace": "instant"}
NAMES = ["Kari", "Ola", "Marta", "Luis", "Ingrid", "Pablo", "Sofie", "Nils", "Ana", "Per", "Eva"]


def new_room(
    server, game="block", players=2, *, seed=1, bot="heaviest", names=NAMES, settings=(), **options
):
    """A ticket to a room where Kari plays bots, with a first deal that follows from `seed`."""
    seats = [{"kind": "here", "name": names[0]}]
    seats += [{"kind": "bot", "bot": bot, "name": name} for name in names[1:players]]
    rules = {"game": game, "options": options}
    plan = {"rules": rules, "seats": seats, "settings": QUICK | dict(settings), "seed": seed}
    return server.call("/rooms", plan)


def advance(server, ticket, until):
    """Makes Kari's moves by the API, until `until(state)` on her turn or the round's end."""
    path, token = f"/rooms/{ticket['room']}", ticket["token"]
    while True:
        state = server.call(path, token=token)
        room, legal = state["room"], state["you"]["legal"]
        if room["phase"] in ("round_over", "match_over"):
            return state
        if not legal or (len(legal) == 1 and legal[0]["kind"] in ("pass", "done")):
            time.sleep(0.02)
        elif until(state):
            return state
        else:
            move = {"type": "move", "seat": 0, "move": legal[0]["move"], "after": room["step"]}
            server.call(f"{path}/commands", move, token)


def tiles_laid(state):
    return len(state["room"]["round"]["table"]["tiles"])


def sit_down(page, ticket):
    """Gives the browser a ticket that was got by the API, and opens its table."""
    page.evaluate(
        """({room, token}) => localStorage.setItem(
            'doublenine.tickets.v1', JSON.stringify({[room]: {token, seen: 0}}))""",
        ticket,
    )
    page.goto(f"/r/{ticket['room']}")
    page.locator(".stage").wait_for()
    return page


def open_position(page, hands, moves="", *, game="block", bots=True, boneyard="", **options):
    """Opens a record of an unfinished round from the first page. Kari has the first hand."""
    rules = Rules.preset(game, players=len(hands), **options)
    round_ = Round.from_hands(rules, hands, boneyard=boneyard)
    for move in moves.split():
        round_ = round_.play(move)
    match = Match(rules, tuple(NAMES[: len(hands)]), (round_,))
    text = records.dumps(match, [None] + ["heaviest" if bots else None] * (len(hands) - 1))
    upload(page.get_by_label("Open a record"), text.encode())
    page.locator(".stage").wait_for()
    return page


def open_record(page, name):
    upload(page.get_by_label("Open a record"), (POSITIONS / f"{name}.toml").read_bytes())
    page.locator(".stage").wait_for()
    return page


def upload(field, content):
    field.set_input_files({"name": "file.toml", "mimeType": "text/plain", "buffer": content})


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    """Waits until the guard against double taps lets every control answer again."""
    page.evaluate("() => new Promise(requestAnimationFrame)")
    page.wait_for_function("() => !document.querySelector('[data-settling]')")


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), name).click()


def hand(page):
    return page.locator(".hand button .tile").evaluate_all("all => all.map(tile => tile.ariaLabel)")


def held(page, tile):
    return page.locator(".hand button").filter(has=page.get_by_label(tile, exact=True))


def laid(page):
    return page.locator("[data-laid]").evaluate_all("all => all.map(tile => tile.dataset.laid)")


def ends(page):
    return sorted(map(int, page.locator("[data-end] text").all_text_contents()))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def assert_on_screen(page, selector, within=None):
    size, found = page.viewport_size, boxes(page, selector)
    screen = {"left": 0, "top": 0, "right": size["width"], "bottom": size["height"]}
    frame = boxes(page, within)[0] if within else screen
    assert found
    for box in found:
        assert frame["left"] <= box["left"] < box["right"] <= frame["right"]
        assert frame["top"] <= box["top"] < box["bottom"] <= frame["bottom"]


def assert_nothing_overlaps(page, selector="[data-laid] .tile-face, .seat-plate, .rack"):
    for a, b in combinations(boxes(page, selector), 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 0.5, (a, b)


def cut_short(page, selector):
    """The texts that do not fit their boxes."""
    return page.locator(selector).evaluate_all(
        """all => all
            .filter(it => it.scrollWidth > it.clientWidth + 1 && it.clientWidth)
            .map(it => it.textContent)"""
    )


def drag(page, source, target):
    page.mouse.move(*middle(source))
    page.mouse.down()
    page.mouse.move(*middle(target), steps=4)
    page.mouse.up()


def next_round(page):
    """Only the first deal is ever seeded. A later one may be over at once, and show no hand."""
    banner = page.get_by_role("banner")
    number = int(re.search(r"Round (\d+)", banner.text_content())[1])
    button(page, "Next round").click()
    expect(banner).to_contain_text(f"Round {number + 1} ")


def await_own_turn(page):
    """For unseeded Block, where a round may be blocked before the player has had a tile to lay."""
    while True:
        page.locator(".hand .playable, .result").first.wait_for()
        if not page.locator(".result").count():
            return
        next_round(page)


def on_turn(*pages):
    """The page whose turn it is once all show the same table, or None if the round is over."""
    while True:
        if all(page.locator(".result").count() for page in pages):
            return None
        for page in pages:
            if page.locator(".hand .playable").count() and laid(pages[0]) == laid(pages[-1]):
                return page
        pages[0].wait_for_timeout(20)


def play_a_tile(page):
    """Taps the first playable tile, and the first end if the table asks for one."""
    tile = page.locator(".hand .playable .tile").first.get_attribute("aria-label")
    held(page, tile).click()
    asked, played = page.locator(CHOICES), page.locator(f'[data-laid="{tile}"]')
    asked.or_(played).first.wait_for()
    if asked.count():
        asked.first.click()
    played.wait_for()
    return tile


def play_the_round(page, thinking_ms=0):
    """Plays the first tile that fits, in a game without drawing, until the result shows."""
    while True:
        page.locator(".hand .playable, .result").first.wait_for()
        if page.locator(".result").count():
            return
        page.wait_for_timeout(thinking_ms)
        play_a_tile(page)
