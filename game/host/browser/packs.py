"""Adds a language's archive, which the page has downloaded (build/page/languages.js), to the assets."""

import binascii
import zlib

from game.resources import asset


def unpack_assets(base64: str | None) -> bool:
    """False if nothing came, or it is damaged."""
    import zipfile  # English does without

    path = asset("pack.zip")
    path.write_bytes(binascii.a2b_base64(base64 or ""))
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(path.parent)
    except (zipfile.BadZipFile, zlib.error):
        return False
    finally:
        path.unlink()
    return True
