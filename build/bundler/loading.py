"""What the page shows before any runtime is fetched. It is all put in the page, so it needs no request."""

from bundler.files import BUILD

_TEMPLATES = BUILD / "templates"


def parts() -> dict[str, str]:
    """For the placeholders of index.html."""
    return {"style": (_TEMPLATES / "page.css").read_text(encoding="utf-8")}
