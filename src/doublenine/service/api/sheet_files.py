"""Score sheets that people keep in spreadsheets."""

from pydantic import ValidationError

from doublenine.service.errors import malformed
from doublenine.service.jobs import Jobs
from doublenine.service.routing import Address, Lang, Part, Router, Shared, Upload
from doublenine.service.sheet_files.preview import preview_of
from doublenine.service.sheet_files.protocol import FilePreview, HowToRead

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
