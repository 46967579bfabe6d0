"""With the host stopped, as in flight mode."""

from playwright.sync_api import expect

from doublenine.sheet import read_csv
from harness.phone import Device, until
from harness.sheet_page import expect_totals, tap, write_round
from harness.table_page import (
    button,
    hand,
    laid,
    new_room,
    next_round,
    play_a_tile,
    play_the_round,
)

# Holds back the worker's start until `release()`, which is as a slow phone looks to the page.
SLOW_PYTHON = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.type !== "start") return post.call(this, message, ...rest);
        window.release = () => post.call(this, message, ...rest);
    };
}"""


def my_turn(page):
    page.locator(".hand .playable").first.wait_for()
    return laid(page), hand(page)


def test_a_match_of_block_outlasts_a_reload_and_a_killed_browser(phone):
    page = phone.open()
    expect(page.get_by_text("Works offline")).to_be_visible()
    device = Device(page)
    ticket = new_room(device, seed=4, target=30)
    device.sit_down(ticket)
    play_a_tile(page)
    before = my_turn(page)
    page.reload()
    assert my_turn(page) == before

    play_a_tile(page)
    before, address = my_turn(page), page.url
    phone.kill_and_restart()
    page = phone.open()
    page.locator(f'a[href*="{ticket["room"]}"]').first.click()
    assert page.url == address
    assert my_turn(page) == before

    device = Device(page)
    while True:
        play_the_round(page)
        room = device.call(f"/rooms/{ticket['room']}")["room"]
        if room["phase"] == "match_over":
            break
        next_round(page)
    assert max(room["totals"]) >= 30
    assert page.evaluate("workers.service.restored")


def test_a_sheet_outlasts_a_reload_and_a_killed_browser(phone):
    page = phone.open("#/sheet")
    Device(page)
    for number, name in enumerate(["Kari", "Ola"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    tap(page, "Start")
    write_round(page, 1, 0, 14)
    expect_totals(page, "Kari 14", "Ola 0")
    page.reload()
    write_round(page, 2, 22, 0)
    expect_totals(page, "Kari 14", "Ola 22")
    route = page.url.removeprefix(phone.url)
    phone.kill_and_restart()
    page = phone.open(route)
    Device(page)
    write_round(page, 3, 0, 5)
    expect_totals(page, "Kari 19", "Ola 22")
    with page.expect_download() as download:
        tap(page, "Export CSV")
    assert read_csv(download.value.path().read_bytes()).sheet.totals == (19, 22)


def test_the_seat_at_a_new_match_outlasts_a_browser_killed_at_once(phone):
    page = phone.open()
    # A round of Block may be over before the player has moved.
    page.get_by_role("radio", name="Cuban").check()
    button(page, "Play the computer").click()
    dealt = page.locator(".hand button").first
    dealt.wait_for()
    route, held = page.url.removeprefix(phone.url), set(hand(page))
    phone.kill_and_restart()
    page = phone.open(route)
    Device(page)
    page.locator(".hand button").first.wait_for()
    assert set(hand(page)) == held


def test_a_reopened_table_is_drawn_and_takes_a_tap_before_python_is_up(phone):
    page = phone.open()
    device = Device(page)
    device.sit_down(new_room(device, seed=1403))
    before = my_turn(page)
    page.add_init_script(SLOW_PYTHON)
    page.reload()
    assert my_turn(page) == before
    tile = page.locator(".hand .playable .tile").first.get_attribute("aria-label")
    page.locator(".hand .playable").first.click()
    expect(page.get_by_text("Your move is waiting")).to_be_visible()
    until(page, "window.release")
    page.evaluate("release()")
    page.locator(f'[data-laid="{tile}"]').wait_for()
    expect(page.locator(".device-notice")).to_have_count(0)


def test_a_shared_device_is_reopened_with_every_hand_covered(phone):
    page = phone.open()
    device = Device(page)
    seats = [{"kind": "here", "name": name} for name in ("Kari", "Ola")]
    device.sit_down(device.call("/rooms", {"seats": seats, "seed": 1}))
    page.get_by_role("button", name="I am").click()
    page.locator(".hand .playable").first.wait_for()
    page.add_init_script(SLOW_PYTHON)
    page.reload()
    page.get_by_role("button", name="I am").wait_for()
    assert not hand(page)


def test_two_tabs_share_one_match_and_a_race_has_one_winner(phone):
    first = phone.open()
    device = Device(first)
    ticket = new_room(device, seed=4)
    device.sit_down(ticket)
    second = phone.open(f"#/r/{ticket['room']}")
    other = Device(second)
    tile = play_a_tile(second)
    first.locator(f'[data-laid="{tile}"]').wait_for()
    my_turn(first)

    path = f"/rooms/{ticket['room']}"
    state = device.call(path, token=ticket["token"])
    move = state["you"]["legal"][0]["move"]
    command = {"type": "move", "seat": 0, "move": move, "after": state["room"]["step"]}
    for page in (first, second):
        page.evaluate(
            """([path, token, command]) => {
                window.starter = new BroadcastChannel("start");
                const body = new TextEncoder().encode(JSON.stringify(command));
                const request = {type: "request", method: "POST", path, token, body, lang: "en"};
                window.answer = new Promise(resolve => {
                    starter.onmessage = () => resolve(workers.service.ask(request));
                });
            }""",
            [f"/api{path}/commands", ticket["token"], command],
        )
    first.evaluate("new BroadcastChannel('start').postMessage('')")
    assert sorted(page.evaluate("answer")["status"] for page in (first, second)) == [200, 409]
    my_turn(first)
    assert other.call(path)["room"]["round"] == device.call(path)["room"]["round"]


def test_each_start_from_the_snapshot_draws_its_own_numbers_and_a_bad_one_is_made_again(phone):
    page = phone.open()
    tickets = []
    for _ in range(2):
        tickets.append(Device(page).call("/rooms", {}))
        assert page.evaluate("workers.service.restored")
        page.reload()
    assert all(tickets[0][part] != tickets[1][part] for part in ("room", "token"))

    page.evaluate(
        """() => new Promise(done => indexedDB.open("doublenine-snapshots").onsuccess = opened => {
            const write = opened.target.result.transaction("kept", "readwrite");
            const kept = write.objectStore("kept");
            const image = {head: new Uint8Array(64), used: [], pages: new ArrayBuffer(0)};
            kept.getAllKeys().onsuccess = found =>
                found.target.result.forEach(key => kept.put({image}, key));
            write.oncomplete = done;
        })"""
    )
    page.reload()
    assert Device(page).call(f"/rooms/{tickets[0]['room']}")["room"]["id"] == tickets[0]["room"]
    assert not page.evaluate("workers.service.restored")


def test_links_work_under_the_sub_path_and_friends_ask_for_a_server(phone, server):
    page = phone.open("#/rules/cuban")
    page.locator("main svg").first.wait_for()
    assert not page.locator('a[href^="/"]').count()
    page.goto(f"{phone.url}index.html#/new?friends&game=draw")
    page.get_by_label("Name for seat 1").fill("Kari")
    page.get_by_role("radio", name="Far away").check()
    page.get_by_text("This needs a server").wait_for()
    field = page.get_by_label("The server's address").last
    field.fill("my server")
    field.press("Enter")
    expect(page.get_by_text("That is not an address")).to_be_visible()
    field.fill(server.url.removeprefix("http://"))
    field.press("Enter")
    page.wait_for_url(f"{server.url}/new?where=far&people=2&me=Kari&game=draw")
    expect(page.get_by_label("Name for seat 1")).to_have_value("Kari")
