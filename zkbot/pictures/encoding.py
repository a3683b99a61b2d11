"""Images as the bytes of a photo."""

from io import BytesIO

from PIL import Image


def jpeg(image: Image.Image) -> bytes:
    # Telegram stores every photo as JPEG anyway. Full colour resolution keeps red edges sharp.
    file = BytesIO()
    image.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()
