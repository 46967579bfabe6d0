"""Ways to reach a position quickly, and to play the table as a person would."""

import time

QUICK = {"pace": "instant"}
NAMES = ["Kari", "Ola", "Marta", "Luis", "Ingrid", "Pablo", "Sofie", "Nils", "Ana", "Per", "Eva"]


def new_room(server, game="block", players=2, *, seed=1, bot="heaviest", settings=(), **options):
    """A ticket to a room where Kari plays bots, with a first deal that follows from `seed`."""
    seats = [{"kind": "here", "name": NAMES[0]}]
    seats += [{"kind": "bot", "bot": bot, "name": name} for name in NAMES[1:players]]
    rules = {"game": game, "options": options}
    plan = {"rules": rules, "seats": seats, "settings": QUICK | dict(settings), "seed": seed}
    return server.call("/rooms", plan)


def advance(server, ticket, until):
    """Makes Kari's first legal moves by the API, up to her turn `until(state)` or the round's end."""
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
