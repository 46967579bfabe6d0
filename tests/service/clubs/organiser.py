"""An organiser, and the tables, calling the service directly."""

import asyncio
import json
import secrets

from tests.service.direct import serving
from tests.sheet.writing import changes, won


def command(kind, **fields):
    return {"id": secrets.token_hex(8), "do": {"type": kind, **fields}}


class Organiser:
    def __init__(self, call):
        self.call, self.secret = call, secrets.token_hex(16)
        self.path = f"/clubs/{secrets.token_hex(12)}"

    async def found(self, players=8, game="cuban", **night):
        """A club, and a night to which all its players have come."""
        new = {"name": "Los Nueve", "secret": self.secret, "rules": {"game": game}}
        await self.call(self.path, new)
        state = await self.do("add", names=[f"P{number:02}" for number in range(players)])
        self.ids = [player["id"] for player in state["players"]]
        state = await self.do("open", night=0, date="2026-03-05", season="2026", **night)
        size = state["night"]["entrant_size"]
        entrants = [self.ids[at : at + size] for at in range(0, players, size)]
        await self.do("attend", night=0, entrants=entrants)
        return self

    async def restore(self, backup):
        await self.call(self.path, {"name": "New", "secret": self.secret})
        await self.call(f"{self.path}/backup", backup, self.secret)
        return self

    async def configure(self, **regulations):
        state = await self.call(self.path)
        await self.do(
            "configure", name=state["name"], rules=state["rules"], regulations=regulations
        )

    async def status(self, link):
        return (await self.call(f"{self.path}/tables/{link[0].split('/')[-1]}"))["status"]

    async def do(self, kind, **fields):
        return await self.call(f"{self.path}/commands", command(kind, **fields), self.secret)

    async def refusal(self, kind, **fields):
        sent = command(kind, **fields)
        _, text = await self.call.send(f"{self.path}/commands", sent, self.secret)
        return json.loads(text).get("code")

    async def night(self):
        return (await self.call(self.path))["night"]

    async def draw(self, **more):
        night = await self.night()
        state = await self.do("draw", night=night["number"], number=len(night["rounds"]), **more)
        return state["night"]["rounds"][-1]

    async def enter(self, table, *totals, **more):
        result = {"totals": totals, **more} if totals else more or None
        return (await self.do("result", table=table["id"], result=result))["night"]

    async def links(self, round_):
        return (await self.call(f"{self.path}/rounds/{round_['id']}/links", {}, self.secret))[
            "tables"
        ]


async def write(call, link, round_, winner, number):
    """A round on the sheet that a table's link opens."""
    sent = changes(won(winner, number, round=str(round_)))
    return await call(f"/sheets/{link[0].split('/')[-1]}/changes", sent)


def wins(night):
    return {tuple(row["side"]): row["wins"] for row in night["standings"]}


def with_club(journals, scenario, **founding):
    async def run():
        async with serving(journals) as call:
            await scenario(await Organiser(call).found(**founding))

    asyncio.run(run())
