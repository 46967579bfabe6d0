"""Score sheets and rosters that people keep in files."""

from pydantic import ValidationError

from doublenine.service.errors import malformed
from doublenine.service.jobs import Jobs
from doublenine.service.routing import Address, Lang, Part, Router, Shared, Upload
from doublenine.service.sheet_files.preview import preview_of, roster_of
from doublenine.service.sheet_files.protocol import FilePreview, HowToRead, RosterPreview

router = Router()


@router.post("/sheet-files", takes="application/octet-stream")
async def read_sheet_file(
    file: Upload, jobs: Part[Jobs], services: Shared, address: Address, lang: Lang, how: str = "{}"
) -> FilePreview:
    """How a CSV or .xlsx file reads. Nothing is stored. `how` is JSON: `rules` and `answers`."""
    try:
        chosen = HowToRead.model_validate_json(how)
    except ValidationError as error:
        raise malformed(error.errors()) from None
    services.limits.uploading.spend(address)
    return await jobs.run(preview_of, file, chosen, lang, room="upload")


@router.post("/rosters", takes="application/octet-stream")
async def read_roster(
    file: Upload, jobs: Part[Jobs], services: Shared, address: Address, lang: Lang
) -> RosterPreview:
    """What each line of a pasted list, a CSV file or a workbook holds. Nothing is stored."""
    services.limits.uploading.spend(address)
    return await jobs.run(roster_of, file, lang, room="upload")
