"""The table's status: which game and deal this is, its level, the moves, the score and the clock."""

from typing import NamedTuple

from game.engine.phrases import say, say_counted
from game.player.saves import Game
from game.ui.render.art.surfaces import Colour
from game.ui.render.art.text import Face
from game.ui.render.geometry import Box
from game.ui.toolkit import formats, joined
from game.ui.toolkit.canvas import SMALLEST_TEXT, Canvas

_STACKED = "clock", "beat", "run", "score", "total", "moves"


class Names(NamedTuple):
    """What the game is called, for more room or less."""

    title: str
    short_title: str
    words: tuple[str, ...]  # one to a line
    deal: str
    level: str  # "" unless the deal is known to be winnable


class StatusNumbers(NamedTuple):
    """Each is None if it is not shown."""

    total: int | None
    score: int | None
    moves: int | None
    clock: str | None
    to_beat: str | None
    longest_run: int | None  # that can move now


class _Figure(NamedTuple):
    label: str
    value: str
    words: str  # where it stands with no label


class _StatusLine(NamedTuple):
    parts: tuple[str, ...]
    size: float
    colour: Colour
    face: Face


def deal_label(game: Game) -> str:
    """A daily deal's number stays hidden until it is won."""
    if game.day and not game.session.won:
        return formats.short_day(game.day)
    return say("#{deal}", deal=game.session.deal)


def names_of(game: Game) -> Names:
    rules = game.session.rules
    words = tuple(filter(None, (rules.family.short_name or rules.family.name, rules.variant)))
    deal = deal_label(game)
    title = joined.with_dots(rules.family.name, rules.variant)
    short_title = rules.short_title
    if game.day:
        title, short_title = (say("Daily {game}", game=each) for each in (rules.title, rules.short_title))
        # Translators: on a line of its own, above the game's name.
        words = (say("Daily"), *words)
    return Names(title, short_title, words, deal, formats.level(game.level))


def paint_status(canvas: Canvas, box: Box, names: Names, figures: StatusNumbers) -> None:
    shown = _worded(figures)
    paint = _stacked if box.w <= 200 else _in_two_rows if canvas.is_enlarged else _in_a_row
    paint(canvas, box, names, shown)
    canvas.describe("heading", joined.with_dots(names.title, names.deal), box, "title")
    if names.level:
        canvas.describe("text", say("Level: {level}", level=names.level), box, "level")
    if said := [shown[name].words for name in ("total", "score", "clock", "beat") if name in shown]:
        canvas.describe("text", joined.with_commas(*said), box, "figures")
    for name in ("run", "moves"):
        if name in shown:
            canvas.describe("text", shown[name].words, box, name)


def _worded(figures: StatusNumbers) -> dict[str, _Figure]:
    """Those that are shown, the one that matters most first."""
    total, score, moves, clock, to_beat, run = figures
    shown = {}
    if clock is not None:
        shown["clock"] = _Figure(say("Time"), clock, clock)
    if to_beat is not None:
        # Translators: under a friend's time. It has room for about eight letters.
        shown["beat"] = _Figure(say("To beat"), to_beat, say("Beat {time}", time=to_beat))
    if run is not None:
        # Translators: FreeCell's longest run that can move now. It has room for about eight letters.
        shown["run"] = _Figure(say("Max run"), str(run), say("Max run {count}", count=run))
    if score is not None:
        points = formats.number(score)
        shown["score"] = _Figure(say("Score"), points, say("{score} pts", score=points))
    if total is not None:
        points = formats.number(total)
        shown["total"] = _Figure(say("Total"), points, say("Total {total}", total=points))
    if moves is not None:
        shown["moves"] = _Figure(
            say("Moves"), str(moves), say_counted("{count} move", "{count} moves", moves)
        )
    return shown


def _in_a_row(canvas: Canvas, box: Box, names: Names, figures: dict[str, _Figure]) -> None:
    """Each figure over its label. The title is shortened to make room, and then figures are left out."""
    theme = canvas.theme
    x = box.right
    is_tall = box.h >= 50
    size, small, space = (21, 13, 16) if is_tall else (16, SMALLEST_TEXT, 10)
    apart = 1 if is_tall else 0
    upper, lower = box.cy - small * 0.62 - apart, box.cy + size * 0.56 + apart
    deal = joined.with_dots(names.deal, names.level)
    least = max(canvas.measure(names.short_title, 15, "title"), canvas.measure(deal, SMALLEST_TEXT))
    for name, (label, value, _) in figures.items():
        width = max(canvas.measure(_widest(value), size, "bold"), canvas.measure(label, SMALLEST_TEXT))
        if name not in ("clock", "beat", "run") and x - width - 6 < box.x + least:
            break
        canvas.text(
            value,
            x,
            upper,
            size,
            theme.accent if name in ("total", "beat", "run") else theme.ink,
            "bold",
            "right",
        )
        canvas.text(label, x, lower, SMALLEST_TEXT, theme.muted, align="right")
        x -= width + space
    room = x + space - 6 - box.x
    title = names.title if canvas.measure(names.title, size, "title") <= room else names.short_title
    canvas.text(title, box.x, upper - 1, size + (4 if is_tall else 2), theme.ink, "title", within=room)
    canvas.text(deal, box.x, lower, small, theme.muted, within=room)


def _in_two_rows(canvas: Canvas, box: Box, names: Names, figures: dict[str, _Figure]) -> None:
    """For enlarged text: the game, and under it the figures with their units."""
    theme, room = canvas.theme, box.w
    upper, lower = box.cy - canvas.sized(14) * 0.55, box.cy + canvas.sized(14) * 0.55
    if clock := figures.get("clock"):
        canvas.text(clock.value, box.right, lower, 14, theme.ink, "bold", "right")
        room -= canvas.measure(_widest(clock.value), 14, "bold") + 12
    others = joined.with_dots(*(figure.words for figure in figures.values() if figure is not clock))
    canvas.text(others, box.x, lower, SMALLEST_TEXT, theme.ink, "bold", within=room)
    deal = joined.with_dots(names.deal, names.level)
    title = canvas.measure(names.short_title, 15, "title")
    wanted = canvas.measure(deal, SMALLEST_TEXT)
    share = min((box.w - 10) / (title + wanted), 1)
    canvas.text(names.short_title, box.x, upper, 15, theme.ink, "title", within=title * share + 1)
    canvas.text(deal, box.right, upper, SMALLEST_TEXT, theme.muted, align="right", within=wanted * share + 1)


def _widest(value: str) -> str:
    """Every digit is given the widest one's room, so that nothing shifts as a figure counts."""
    return "".join("0" if each in "0123456789-" else each for each in value)


def _stacked(canvas: Canvas, box: Box, names: Names, figures: dict[str, _Figure]) -> None:
    """From the foot up. Text is enlarged only so far as that leaves no figure out."""

    def figures_in(lines: list[_StatusLine]) -> int:
        return sum(any(words in line.parts for line in lines) for *_, words in figures.values())

    usual = figures_in(_stacked_lines(canvas.up_to(1), box, names, figures))
    for fitted in canvas.ever_smaller():
        if figures_in(lines := _stacked_lines(fitted, box, names, figures)) >= usual:
            break
    y = box.bottom
    for parts, size, colour, face in lines:
        pitch = fitted.sized(size) + 5
        fitted.text(joined.with_dots(*parts), box.cx, y - pitch / 2, size, colour, face, "centre", box.w + 6)
        y -= pitch


def _stacked_lines(canvas: Canvas, box: Box, names: Names, figures: dict[str, _Figure]) -> list[_StatusLine]:
    """As many as there is room for. Two things share a line where both fit."""
    theme, width = canvas.theme, box.w + 6

    def fits(words: str, face: Face = "bold") -> bool:
        return canvas.measure(words, SMALLEST_TEXT + 3 if face == "title" else SMALLEST_TEXT, face) <= width

    def paired(*parts: str) -> list[tuple[str, ...]]:
        return [parts] if fits(joined.with_dots(*parts)) else [(part,) for part in parts]

    clock, beat, run, score, total, moves = (
        figures[name].words if name in figures else "" for name in _STACKED
    )
    titles = [names.short_title] if box.h < 160 and fits(names.short_title, "title") else names.words[::-1]
    lines = [
        _StatusLine((clock,), 22 if box.h > 100 else 14, theme.ink, "bold"),
        _StatusLine((beat,), 13, theme.accent, "bold"),
        _StatusLine((run,), 13, theme.accent, "bold"),
        *(_StatusLine(parts, 13, theme.ink, "bold") for parts in paired(score, moves)),
        _StatusLine((total,), 13, theme.accent, "bold"),
        *(_StatusLine(parts, 13, theme.muted, "body") for parts in paired(names.deal, names.level)),
        *(_StatusLine((words,), 19, theme.ink, "title") for words in titles),
    ]
    room, shown = box.h, []
    for line in lines:
        words = joined.with_dots(*line.parts)
        size = canvas.sized(line.size)
        if words and (line is lines[0] or fits(words, line.face)) and size + 3 <= room:
            shown.append(line)
            room -= size + 5
    return shown
