"""Origins, headers, limits and faulty input."""

import json
import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from doublenine import DominoError
from doublenine.messages import LANGUAGES, render
from doublenine.server.network import Network
from doublenine.server.schema import described_routes
from doublenine.service.limits import Limits, Meter, client_key
from doublenine.service.rooms.protocol.commands import ServerFrame
from tests.server.harness import FRIEND, HERE, PATIENCE, Running, code_of, record

ELSEWHERE = "https://elsewhere.invalid"


def last_words(socket):
    """The code of the last error on a socket, and the code that it closed with."""
    problem = None
    try:
        while True:
            problem = json.loads(socket.recv(PATIENCE)).get("problem", problem)
    except ConnectionClosed as closed:
        return problem and problem["code"], closed.rcvd.code


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://127.0.0.1:1"])
def test_a_page_of_another_site_can_neither_open_a_socket_nor_post(site, origin):
    room = site.create(HERE, FRIEND)["room"]
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(room, origin=origin)
    refused = site.http.post("/api/rooms", json={}, headers={"Origin": origin})
    assert code_of(refused) == (403, "server.foreign_origin")
    assert site.socket(room, origin=site.url).ping().wait(PATIENCE)


def test_a_page_of_another_site_may_share_sheets_unless_the_server_is_personal(site, tmp_path):
    asking = {"Origin": ELSEWHERE, "Access-Control-Request-Method": "POST"}
    plan = {"players": ["Kari", "Ola"], "rules": {"game": "block"}}
    allowed = site.http.options("/api/sheets", headers=asking)
    assert "Content-Type" in allowed.headers["access-control-allow-headers"]
    made = site.http.post("/api/sheets", json=plan, headers=asking)
    missing = site.http.get("/api/sheets/nothing", headers=asking)
    assert (allowed.status_code, made.is_success, missing.status_code) == (200, True, 404)
    for response in (allowed, made, missing, site.http.get("/api/health", headers=asking)):
        assert response.headers["access-control-allow-origin"] == "*"
    address = f"ws://127.0.0.1:{site.network.port}/api/sheets/{made.json()['id']}/socket"
    with connect(address, origin=ELSEWHERE, proxy=None) as socket:
        assert json.loads(socket.recv(PATIENCE))["type"] == "sheet"
    with Running(tmp_path / "db", Network(personal=True)) as personal:
        refused = [site.http.options("/api/rooms", headers=asking)]
        refused += [personal.http.get(f"/api/{to}", headers=asking) for to in ("sheets", "health")]
    for response in refused:
        assert code_of(response) == (403, "server.foreign_origin")
        assert "access-control-allow-origin" not in response.headers


@pytest.mark.parametrize("path", ["/", "/api/health", "/api/nothing", "/missing.js"])
def test_every_response_has_a_strict_content_security_policy(site, path):
    headers = site.http.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_the_client_is_served_at_every_page_or_its_absence_is_explained(tmp_path, monkeypatch):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    (tmp_path / "private.txt").write_text("secret")
    monkeypatch.setenv("DOUBLENINE_STATIC", str(static))
    with Running(tmp_path / "db") as site:
        assert "without its browser client" in site.http.get("/").text
        (static / "index.html").write_text("<title>table</title>")
        (static / "assets" / "app-1.js").write_text("start()")
        assert site.http.get("/").text == site.http.get("/r/abc").text == "<title>table</title>"
        assert site.http.get("/").headers["cache-control"] == "no-cache"
        assert "immutable" in site.http.get("/assets/app-1.js").headers["cache-control"]
        assert site.http.get("/%2e%2e/private.txt").status_code == 404
        assert code_of(site.http.get("/api/nothing")) == (404, "server.no_such_route")


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "[]",
        "{",
        "[" * 5000,
        '{"type": "cheat"}',
        '{"type": "move", "seat": -1, "move": "9-9", "after": 0}',
        '{"type": "rename", "seat": 0, "name": "\\ud83d"}',
        '{"type": "ping", "extra": 1}',
        b"\xff\x00",
    ],
    ids=lambda frame: repr(frame[:20]),
)
def test_a_faulty_frame_is_refused_and_the_socket_lives_on(site, frame):
    host = site.connect(**site.create(HERE, FRIEND))
    host.socket.send(frame)
    assert host.read()["problem"]["code"] == "server.malformed"
    assert host.ask("swap", seats=[0, 9]) == "server.no_such_seat"
    assert host.ask("swap", seats="all") == "server.malformed"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("{", "server.malformed"),
        ("[" * 5000, "server.malformed"),
        (b"\xff\xfe\xfd", "server.malformed"),
        ('{"seats": []}', "rules.out_of_range"),
        ('{"seats": [{"kind": "keep", "seat": 0}, {"kind": "here"}]}', "server.no_such_seat"),
        ('{"rules": {"game": "chess"}}', "rules.unknown_game"),
        ('{"rules": {"options": {"game": "draw"}}}', "rules.unknown_option"),
        ('{"rules": {"options": {"target": 1.5}}}', "server.malformed"),
        ('{"rules": {"options": {"hand_size": 40}}}', "rules.too_few_tiles"),
        ('{"rules": {"options": {"doubles": "\\ud83d"}}}', "server.malformed"),
        ('{"rules": {"options": {"doubles": "askew"}}}', "rules.not_a_choice"),
        (json.dumps({"seats": [{"kind": "here", "name": "x" * 25}]}), "server.name_too_long"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_faulty_request_names_its_cause(site, body, code):
    response = site.http.post(
        "/api/rooms", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.json()["code"] == code
    assert response.status_code == 422


def test_a_name_stays_text_in_states_and_downloads(site):
    name = '<b>{0}"\\ $&'
    kari = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2 9-4"))
    kari.do("rename", seat=0, name=f"\u202e{name}\x07")
    assert kari.room["round"]["result"]["headline"] == f"{name} went out"
    assert site.upload(kari.get("/record").content).room["seats"][0]["name"] == name


def test_a_socket_must_say_hello_to_a_room_that_exists(site):
    room = site.create(HERE, FRIEND)["room"]
    rude, lost = site.socket(room), site.socket("0" * 24)
    rude.send('{"type": "ping"}')
    lost.send('{"type": "hello"}')
    assert last_words(rude) == ("server.hello_first", 4400)
    assert last_words(lost) == ("server.no_such_room", 4404)


def test_a_message_past_the_limit_is_refused(site):
    large = b" " * 20_000
    assert code_of(site.http.post("/api/rooms", content=large)) == (413, "server.too_large")
    assert code_of(site.http.post("/api/rooms", content=iter([large]))) == (413, "server.too_large")
    assert site.http.post("/api/records", content=large * 51).status_code == 413
    host = site.connect(**site.create(HERE, FRIEND))
    host.socket.send(large.decode())
    assert last_words(host.socket) == ("server.too_large", 4413)


def test_every_route_takes_a_body_up_to_its_own_limit(site):
    for route in (route for route in described_routes() if route.method == "POST"):
        path, body = re.sub(r"\{\w+\}", "0", route.path), b" " * route.most_bytes
        assert site.http.post(path, content=body).status_code != 413, route.path
        assert code_of(site.http.post(path, content=body + b" ")) == (413, "server.too_large")


def test_rooms_guesses_sockets_and_frames_are_limited(tmp_path):
    limits = {"rooms_per_hour": 2, "guesses_per_hour": 2, "sockets_per_room": 1}
    with Running(tmp_path / "db", frames_per_minute=3, rooms_in_memory=1, **limits) as site:
        ticket, other = site.create(HERE, FRIEND), site.create(HERE, FRIEND)
        assert code_of(site.http.post("/api/rooms", json={})) == (429, "server.too_many_rooms")

        code = site.connect(ticket["room"]).room["code"]
        guesses = [code, code, code, "AAAAAA", "EEEEEE", code]
        answers = [site.http.get(f"/api/codes/{guess}") for guess in guesses]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 404, 404, 429]
        assert int(answers[-1].headers["retry-after"]) > 0

        crowd = site.socket(ticket["room"])
        crowd.send('{"type": "hello"}')
        assert last_words(crowd) == ("server.too_many_sockets", 4429)
        assert code_of(site.http.get(f"/api/rooms/{other['room']}")) == (503, "server.full")

        host = site.connect(**ticket)
        for _ in range(3):
            host.socket.send('{"type": "ping"}')
        assert last_words(host.socket) == ("server.too_fast", 4429)


def test_requests_and_sockets_are_limited_by_address(tmp_path):
    with Running(tmp_path / "db", requests_per_minute=4, sockets_per_address=1) as site:
        host = site.connect(**site.create(HERE, FRIEND))
        assert last_words(site.socket(host.id)) == ("server.too_many_sockets", 4429)
        assert host.get().status_code == 200
        refused = host.get(lang="es")
        assert code_of(refused) == (429, "server.too_fast")
        assert refused.json()["message"].startswith("demasiadas peticiones")


def test_an_allowance_comes_back_evenly_and_is_each_clients_own():
    now = [0]
    meter = Meter("server.too_fast", allowance=2, seconds=60, clock=lambda: now[0])
    for client in "aabb":
        meter.spend(client)
    with pytest.raises(DominoError, match="in 30 s"):
        meter.spend("a")
    now[0] = 30
    meter.spend("a")
    with pytest.raises(DominoError):
        meter.spend("a")


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es;q=0.1, en;q=0.9", "en"),
        ("de, es-MX;q=0.8, en;q=0.7", "es"),
        ("nn-NO, es", "nb"),
        ("es;q=0, de", "en"),
        ("es;q=much, NO ; q=0.5, *", "nb"),
        ("", "en"),
    ],
)
def test_the_language_is_the_one_that_the_browser_likes_best(site, accepted, language):
    answer = site.http.get("/api/nothing", headers={"Accept-Language": accepted})
    assert answer.json()["message"] == render("server.no_such_route", language)


@pytest.mark.parametrize(
    ("headers", "sender", "advice"),
    [
        ({}, "127.0.0.1", None),
        ({"Host": "dominoes.invalid", "X-Forwarded-For": "192.0.2.7"}, "127.0.0.1", None),
        ({"Host": "dominoes.invalid"}, "127.0.0.1", "sends no X-Forwarded-For"),
        ({"Origin": "https://dominoes.invalid"}, "127.0.0.1", "sends no X-Forwarded-For"),
        ({"X-Forwarded-For": "192.0.2.7"}, "127.0.0.2", "FORWARDED_ALLOW_IPS"),
    ],
)
def test_a_proxy_that_hides_the_players_addresses_is_logged_once(
    tmp_path, caplog, headers, sender, advice
):
    transport = httpx.HTTPTransport(local_address=sender)
    with (
        Running(tmp_path / "db", Network(public_url="https://dominoes.invalid")) as site,
        httpx.Client(transport=transport, trust_env=False) as proxy,
    ):
        for _ in range(2):
            assert proxy.get(f"{site.url}/api/health", headers=headers).is_success
    assert [advice in message for message in caplog.messages] == [True] * bool(advice)


def test_one_ipv6_subscriber_is_one_client():
    assert client_key("2001:db8::1") == client_key("2001:db8::2") != client_key("2001:db8:1::1")
    assert client_key("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize("setting", ["rooms=5", "rooms_stored", "rooms_stored=0", "rooms_stored=x"])
def test_a_faulty_limit_lists_the_names(setting):
    assert Limits.parse(["rooms_stored = 5"]).rooms_stored == 5
    with pytest.raises(DominoError, match="rooms_per_hour"):
        Limits.parse([setting])


def test_the_schema_describes_the_frames_that_are_really_sent(site):
    schema = site.http.get("/api/openapi.json").json()
    assert {"ClientFrame", "ServerFrame", "Problem"} <= set(schema["components"]["schemas"])
    for lang in LANGUAGES:
        kari = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2 9-4"))
        kari.do("hello", token=kari.token, lang=lang)
        for text in kari.traffic:
            assert ServerFrame.model_validate_json(text).model_dump(mode="json") == json.loads(text)
