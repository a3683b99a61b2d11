"""Uploaded pictures and documents, and the file_ids that name them."""

import io
import secrets

from PIL import Image

from .errors import bad_request
from .model import File, Json, Upload

MAX_PHOTO_BYTES = 10 * 2**20
MAX_DOWNLOAD_BYTES = 20 * 2**20


class Files:
    def __init__(self) -> None:
        self._known: dict[str, File] = {}

    def forget(self) -> None:
        self._known.clear()

    def resolve(self, kind: str, source: object, params: Json) -> File:
        """The file meant by an upload, an attach:// name or a file_id. Addresses are never fetched."""
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.get(source.removeprefix("attach://"))
        if not source:
            raise bad_request(f"there is no {kind} in the request")
        if isinstance(source, Upload):
            return self._store(kind, source)
        file = self._known.get(str(source))
        if file is None or file.kind != kind:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return file

    def to_download(self, file_id: str) -> File:
        file = self._known.get(file_id)
        if file is None:
            raise bad_request("invalid file_id")
        if len(file.upload.content) > MAX_DOWNLOAD_BYTES:
            raise bad_request("file is too big")
        return file

    def _store(self, kind: str, upload: Upload) -> File:
        if not upload.content:
            raise bad_request("file must be non-empty")
        size = _measure(upload.content) if kind == "photo" else (0, 0)
        # Random, so that an id kept from another server is refused rather than mistaken for a new file.
        file = File(f"{kind}-{secrets.token_hex(12)}", kind, upload, size)
        self._known[file.id] = file
        return file


def _measure(content: bytes) -> tuple[int, int]:
    if len(content) > MAX_PHOTO_BYTES:
        raise bad_request("file is too big for a photo")
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            size = image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > 10_000 or max(size) > 20 * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
