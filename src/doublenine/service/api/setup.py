"""What the set-up form needs: the games, a check of house rules, and house rules as files."""

import asyncio

from fastapi import APIRouter, Request, Response

from doublenine import DominoError, records
from doublenine.server.routes.depends import Address, Lang, Services
from doublenine.server.routes.files import GIVES_A_FILE, TAKES_A_FILE, download
from doublenine.service.errors import problem_of
from doublenine.service.present.game import catalogue
from doublenine.service.protocol.base import TITLE_LENGTH, printable
from doublenine.service.protocol.setup import Catalogue, HouseRules, RulesQuestion, RulesVerdict
from doublenine.service.rooms.seating import chosen_options, rules_for

router = APIRouter(prefix="/api")


@router.get("/catalogue")
async def games_and_bots(lang: Lang) -> Catalogue:
    return catalogue(lang)


@router.post("/rules/check")
async def check_rules(question: RulesQuestion, lang: Lang) -> RulesVerdict:
    try:
        rules = rules_for(question.rules, question.players)
    except DominoError as error:
        return RulesVerdict(problem=problem_of(error, lang), values={})
    return RulesVerdict(problem=None, values=rules.options)


@router.post("/house-rules/write", **GIVES_A_FILE)
async def write_house_rules(house: HouseRules) -> Response:
    name = printable(house.name)
    text = records.dumps_house_rules(records.HouseRules(name, house.game, chosen_options(house)))
    return download(text, name or house.game)


@router.post("/house-rules/read", **TAKES_A_FILE)
async def read_house_rules(request: Request, services: Services, address: Address) -> HouseRules:
    """Takes a record too, and gives the rules that it was played by."""
    services.limits.uploading.spend(address)
    house = await asyncio.to_thread(records.loads_house_rules, await request.body())
    options = {name: value for name, value in house.options.items() if name != "players"}
    return HouseRules(name=printable(house.name)[:TITLE_LENGTH], game=house.game, options=options)
