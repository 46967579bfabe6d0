"""What the set-up form needs: the games, a check of house rules, and house rules as files."""

from doublenine import DominoError, records
from doublenine.service.errors import problem_of
from doublenine.service.jobs import Jobs
from doublenine.service.present.catalogue import catalogue
from doublenine.service.protocol.base import TITLE_LENGTH, printable
from doublenine.service.protocol.catalogue import Catalogue, RulesQuestion, RulesVerdict
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.seating import chosen_options, rules_for
from doublenine.service.routing import Address, Lang, Part, Reply, Router, Shared, Upload, download

router = Router()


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


@router.post("/house-rules/write", gives="application/toml")
async def write_house_rules(house: HouseRules) -> Reply:
    name = printable(house.name)
    text = records.dumps_house_rules(records.HouseRules(name, house.game, chosen_options(house)))
    return download(text, name or house.game, "toml", "application/toml")


@router.post("/house-rules/read", takes="application/toml")
async def read_house_rules(
    file: Upload, services: Shared, jobs: Part[Jobs], address: Address
) -> HouseRules:
    """Takes a record too, and gives the rules that it was played by."""
    services.limits.uploading.spend(address)
    house = await jobs.run(records.loads_house_rules, file, room="upload")
    options = {name: value for name, value in house.options.items() if name != "players"}
    return HouseRules(name=printable(house.name)[:TITLE_LENGTH], game=house.game, options=options)
