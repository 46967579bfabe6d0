"""The analysis board and the puzzles, for any position in notation."""

from datetime import date

from doublenine.analysis.coach import puzzles
from doublenine.rules.errors import DominoError
from doublenine.service.coach import answers
from doublenine.service.coach.protocol import Hint
from doublenine.service.coach.queue import CoachQueue
from doublenine.service.jobs import Jobs
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.registry import Rooms
from doublenine.service.routing import Address, Lang, Part, Router, Shared, Token, Upload
from doublenine.service.study import board, draft, results
from doublenine.service.study.protocol import (
    Continuation,
    DraftVerdict,
    PositionDraft,
    PuzzleInfo,
    PuzzleLibrary,
    Results,
    StudyBoard,
    StudyBoardQuestion,
    StudyMoveQuestion,
    StudyPosition,
    StudyQuestion,
)

router = Router()

_WORK = "study"


@router.post("/study/draft")
async def check_draft(given: PositionDraft, jobs: Part[Jobs], lang: Lang) -> DraftVerdict:
    """The table that some taps lay, and the position once it makes sense."""
    return await jobs.aside(draft.verdict_on, given, lang, room="draft")


@router.post("/study/board")
async def show_position(asked: StudyBoardQuestion, jobs: Part[Jobs], lang: Lang) -> StudyBoard:
    """A position, or with a `move` the one after it."""
    return await jobs.aside(
        board.board_of, asked.position, asked.move, asked.drawn, lang, room="board"
    )


@router.post("/study/hint")
async def judge_position(asked: StudyQuestion, coach: Part[CoachQueue], lang: Lang) -> Hint:
    return await coach.think(_WORK, answers.study_hint, asked.position, lang)


@router.post("/study/continuation")
async def continue_position(
    asked: StudyMoveQuestion, coach: Part[CoachQueue], lang: Lang
) -> Continuation:
    """How play may well go on, from a `move` or from the likeliest."""
    return await coach.think(_WORK, answers.study_line, asked.position, asked.move, lang)


@router.post("/study/record", takes="application/toml")
async def position_of_record(
    file: Upload, jobs: Part[Jobs], services: Shared, address: Address
) -> StudyPosition:
    """What the seat on turn knows at the end of a record, which may have `?` for unseen tiles."""
    services.limits.uploading.spend(address)
    return await jobs.run(board.from_record, file, room="upload")


@router.get("/rooms/{room}/rounds/{number}/position")
async def position_of_round(
    room: str,
    number: int,
    after: int,
    rooms: Part[Rooms],
    jobs: Part[Jobs],
    match: int | None = None,
) -> StudyPosition:
    """What the seat on turn knew `after` so many moves of a finished round."""
    past = (await rooms.get(room)).state.past(match).kept(number)
    if not 0 <= after < len(past.moves):
        raise DominoError("coach.no_move", round=number + 1, move=after + 1, last=len(past.moves))
    return await jobs.aside(board.from_round, past.deal, past.moves[:after], room=room)


@router.get("/rooms/{room}/results")
async def read_results(room: str, rooms: Part[Rooms], token: Token) -> Results:
    """How you did in each match of the room that has a finished round."""
    state = (await rooms.get(room)).state
    return Results(began=state.opened_at, matches=results.results_in(state, member_of(token)))


@router.get("/puzzles")
async def list_puzzles(day: date) -> PuzzleLibrary:
    """`day` is the date where the solver is."""
    listed = [
        PuzzleInfo(id=p.id, game=p.game, grade=p.grade, position=p.position, best=p.best)
        for p in puzzles.library()
    ]
    return PuzzleLibrary(puzzles=listed, daily=puzzles.daily(day).id)
