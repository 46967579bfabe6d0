"""A real server on a thread of the test's own process, and blocking clients that talk to it."""

import itertools
import json
import random
import secrets
import threading
import time
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from doublenine.server.app import create_app
from doublenine.server.network import Network, listen
from doublenine.server.running import Server
from doublenine.server.storage.database import open_database, parse_url
from doublenine.service.limits import Limits
from harness.servers import LIFTED, changed

HERE, FRIEND, BOT = {"kind": "here"}, {"kind": "friend"}, {"kind": "bot", "bot": "heaviest"}
PATIENCE = 60


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def code_of(response):
    return response.status_code, response.json()["code"]


class Site:
    """A server at `url`, as its clients see it."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False)
        self.sockets = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.sockets.close()
        self.http.close()

    def create(self, *seats, game="block", options=None, seed=None, **settings):
        plan = {
            "rules": {"game": game, "options": options or {}},
            "seats": seats,
            "settings": {"pace": "instant", **settings},
            "seed": seed,
        }
        return self._ticket(self.http.post("/api/rooms", json=plan))

    def join(self, room, **request):
        request.setdefault("key", secrets.token_hex(16))
        return self._ticket(self.http.post(f"/api/rooms/{room}/join", json=request))

    def upload(self, record):
        ticket = self._ticket(self.http.post("/api/records", content=record))
        player = self.connect(**ticket)
        player.do("configure", settings={"pace": "instant"})
        return player

    def socket(self, room, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/api/rooms/{room}/socket"
        return self.sockets.enter_context(connect(address, proxy=None, max_queue=None, **options))

    def connect(self, room, token=None, seats=(), lang="en", **hello):
        return Player(self, room, token, lang, **hello)

    def table(self, *seats, **plan):
        """A player for the host and one for each friend, with the first round dealt."""
        host = self.connect(**self.create(*seats, **plan))
        friends = [seat for seat in seats if seat["kind"] == "friend"]
        players = [host, *(self.connect(**self.join(host.id)) for _ in friends)]
        if friends and host.until(lambda p: "open" not in p.kinds).phase == "lobby":
            host.do("rematch", after=host.step)
        deal(players)
        return players

    def _ticket(self, response):
        assert response.is_success, response.text
        return response.json()


class Running(Site):
    def __init__(self, database, network=None, **limits):
        self.network = network or Network()
        listener = listen("127.0.0.1", self.network.port)
        self.network.port = listener.getsockname()[1]
        engine = open_database(parse_url(str(database)))
        self.app = create_app(engine, self.network, Limits(**LIFTED | limits), workers=1)
        started = threading.Event()
        self._server = Server(self.app, self.network, started.set)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert started.wait(PATIENCE)
        super().__init__(f"http://127.0.0.1:{self.network.port}")

    def __exit__(self, *_):
        super().__exit__()
        self._server.should_exit = True
        self._thread.join()


class Player:
    """One socket. `traffic` has every frame that it got, in order."""

    def __init__(self, site, room, token, lang, **hello):
        self.site, self.id, self.token = site, room, token
        self.socket = site.socket(room)
        self.traffic, self.state = [], None
        self._ids = itertools.count()
        self.do("hello", token=token, lang=lang, **hello)

    room = property(lambda self: self.state["room"])
    you = property(lambda self: self.state["you"])
    phase = property(lambda self: self.room["phase"])
    kinds = property(lambda self: [seat["kind"] for seat in self.room["seats"]])
    step = property(lambda self: self.room["step"])
    log = property(lambda self: [line["text"] for line in self.room["round"]["log"]])
    headers = property(lambda self: {"Authorization": f"Bearer {self.token}"} if self.token else {})

    def read(self):
        self.traffic.append(self.socket.recv(PATIENCE))
        frame = json.loads(self.traffic[-1])
        if frame["type"] == "state":
            self.state = frame
        elif frame["type"] == "change":
            self.state = changed(self.state, frame)
        return frame

    def ask(self, kind, **fields):
        """The code of the refusal, or None."""
        if kind in ("swap", "configure") and "seating" not in fields:
            fields["seating"] = self.site.http.get(f"/api/rooms/{self.id}").json()["room"][
                "seating"
            ]
        number = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        while (frame := self.read()).get("id") != number:
            pass
        self.problem = frame.get("problem")
        return self.problem and self.problem["code"]

    def do(self, kind, **fields):
        assert self.ask(kind, **fields) is None, self.problem

    def until(self, condition):
        while not condition(self):
            self.read()
        return self

    def move(self, move, **fields):
        return self.ask(
            "move", **{"seat": self.you["seat"], "after": self.step} | fields, move=move
        )

    def get(self, path="", **params):
        return self.site.http.get(
            f"/api/rooms/{self.id}{path}", params=params, headers=self.headers
        )

    def leave(self):
        self.socket.close()

    @property
    def must_choose(self):
        legal = self.you["legal"]
        return bool(legal) and [move["kind"] for move in legal] not in (["pass"], ["done"])


def catch_up(players, step=0):
    """Bring all to the same step, at least `step`."""
    while any(player.step != step for player in players):
        step = max(step, *(player.step for player in players))
        for player in players:
            player.until(lambda p: p.step >= step)  # noqa: B023


def deal(players):
    for player in players:
        player.until(lambda p: p.phase in ("dealing", "playing"))
    for number, player in enumerate(players):
        if player.token and player.phase == "dealing":
            player.value = f"{number:016x}"
            player.ask("randomness", commitment=player.room["commitment"], value=player.value)
    for player in players:
        player.until(lambda p: p.phase != "dealing")


def mover(players):
    """The player who has a move to choose, once bots and passes are through; None at the end."""
    while True:
        catch_up(players)
        if players[0].phase != "playing":
            return None
        if chooser := next((player for player in players if player.must_choose), None):
            return chooser
        catch_up(players, players[0].step + 1)


def play_round(players, seed=0, before_each=lambda: None):
    chance = random.Random(seed)
    while player := mover(players):
        before_each()
        legal = chance.choice(player.you["legal"])
        assert player.move(chance.choice([legal, *legal["placements"]])["move"]) is None


def play_match(players, seed=0, before_each=lambda: None):
    play_round(players, seed, before_each)
    while players[0].phase == "round_over":
        players[0].do("next", after=players[0].step, wait=False)
        deal(players)
        play_round(players, seed, before_each)


def record(*hands, moves="", boneyard="", bots=None, **rules):
    """A record of one round, to set a table up exactly."""
    names = ["Kari", "Ola", "Per", "Liv"][: len(hands)]
    options = {"hand_size": len(hands[0].split()), **rules}
    return "\n".join(
        [
            f"format = 1\ngame = {json.dumps(options.pop('game', 'block'))}",
            f"players = {json.dumps(names)}",
            f"bots = {json.dumps(bots)}" if bots else "",
            "[rules]",
            *(f"{name} = {json.dumps(value)}" for name, value in options.items()),
            f'[[round]]\nhands = {json.dumps(hands)}\nboneyard = "{boneyard}"\nmoves = "{moves}"',
        ]
    )
