"""Where the bot can fetch a file."""

from ..decode import string
from ..model import Json
from ..state import State


def get_file(tg: State, params: Json) -> Json:
    file = tg.files.to_download(string(params, "file_id"))
    return {
        "file_id": file.id,
        "file_unique_id": file.id[-12:],
        "file_size": len(file.upload.content),
        "file_path": f"{file.kind}s/{file.id}",
    }
