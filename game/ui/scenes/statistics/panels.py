"""The panels of figures. Each fills the box that it is given."""

from game.engine.phrases import say, say_as, say_counted
from game.engine.rules import Rules
from game.player.progress import LEVELS, UNRATED, Figures
from game.player.tally import Tally
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.scenes.statistics import parts
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import LINE_HEIGHT, Canvas


def overview(canvas: Canvas, box: Box, tally: Tally) -> None:
    inside = parts.panel(canvas, box)
    side = min(inside.h, inside.w * 0.44)
    parts.ring(
        canvas, Box(inside.x, inside.cy - side / 2, side, side), tally.won, tally.played, 34, say("Win rate")
    )
    rest = Box(inside.x + side + 6, inside.cy, inside.w - side, 0).grown(0, min(inside.h / 2, 68))
    counts = (
        (say_as("how many games", "Played"), tally.played),
        (say_as("how many games", "Won"), tally.won),
        (say("Streak"), tally.streak),
        (say("Best streak"), tally.best_streak),
    )
    cells = (cell for row in rest.down(2) for cell in row.across(2))
    for cell, (label, value) in zip(cells, counts, strict=True):
        parts.figure(canvas, cell, label, formats.number(value))


def records(canvas: Canvas, box: Box, rules: Rules, tally: Tally, running_total: int) -> None:
    bests = [
        ("trophy", say("Best time"), formats.clock(tally.best_seconds)),
        ("clock", say("Average time"), formats.clock(tally.total_seconds / max(tally.won, 1))),
        ("hand", say("Fewest moves"), str(tally.fewest_moves)),
    ]
    if rules.scored and not rules.keeps_total:  # with a total, every win scores the same
        bests.append(("star", say("Best score"), formats.number(tally.best_score)))
    rows = [(icon, label, value if tally.won else parts.NONE) for icon, label, value in bests]
    if rules.keeps_total:
        rows.append(("star", say("Running total"), formats.number(running_total)))
    theme, inside = canvas.theme, parts.panel(canvas, box, say("Records"))
    for row, (icon, label, value) in zip(inside._replace(h=inside.h + 8).down(len(rows)), rows, strict=True):
        parts.rule(canvas, row.x, row.y, row.w)
        canvas.icon(icon, row.x + 10, row.cy, 18, theme.accent)
        room = row.w - 38 - min(canvas.measure(value, 21, "title"), row.w - 140)
        canvas.text(label, row.x + 30, row.cy, 15, theme.ink, within=room)
        canvas.text(value, row.right, row.cy, 21, theme.ink, "title", "right", row.w - 140)
        parts.describe(canvas, row, label, value)


def levels(canvas: Canvas, box: Box, tally: Tally, figures: Figures) -> None:
    theme, wins = canvas.theme, figures.wins
    inside = parts.panel(canvas, box, say("Wins by level"), _since(tally, figures))
    if not wins:
        parts.nothing_yet(
            canvas, inside, "crown", say("Your next win will be counted here, by its deal's level.")
        )
        return
    labels = {level: formats.level(level) or say("Unrated") for level in (*LEVELS, UNRATED)}
    left = max(68, *(canvas.measure(label, 15) + 10 for label in labels.values()))
    for row, (level, label) in zip(inside.down(len(labels)), labels.items(), strict=True):
        count = formats.number(wins[level])
        track = Box(
            row.x + left,
            row.cy - 5,
            row.w - left - 12 - canvas.measure(formats.number(max(wins.values())), 19, "title"),
            10,
        )
        canvas.text(label, row.x, row.cy, 15, theme.ink)
        canvas.panel(track, translucent(theme.ink, 28), 5)
        if wins[level]:
            bar = track._replace(w=max(track.w * wins[level] / max(wins.values()), 10))
            canvas.panel(bar, translucent(theme.ink, 130) if level == UNRATED else theme.accent, 5)
        canvas.text(count, row.right, row.cy, 19, theme.ink, "title", "right")
        parts.describe(canvas, row, label, count)


def skill(canvas: Canvas, box: Box, tally: Tally, figures: Figures) -> None:
    inside = parts.panel(canvas, box, say("Skill and luck"), _since(tally, figures))
    top, bottom = inside._replace(h=inside.h + 4).down(2, 8)
    wins, losses, unlucky = figures.wins.total(), figures.causes.total(), figures.causes["luck"]
    words: str
    if wins:
        words = say_counted(
            "{part:,} of {count:,} win", "{part:,} of {count:,} wins", wins, part=figures.unaided
        )
    else:
        words = say("Counted from your next win")
    _share(canvas, top, figures.unaided, wins, say("Without Hint, Undo or Rescue"), words)
    if losses:
        words = say_counted(
            "{part:,} of {count:,} reviewed loss",
            "{part:,} of {count:,} reviewed losses",
            losses,
            part=unlucky,
        )
    else:
        words = say("Review a lost game to find out")
    _share(canvas, bottom, unlucky, losses, say("Lost to bad luck"), words)


def _share(canvas: Canvas, row: Box, part: int, whole: int, label: str, words: str) -> None:
    side = min(row.h, 66)
    parts.ring(canvas, Box(row.x, row.cy - side / 2, side, side), part, whole, 17)
    left, width = row.x + side + 12, row.w - side - 12
    top = row.cy - (len(canvas.lines(label, 14, width, "bold")) * 14 + 13) * LINE_HEIGHT / 2
    top += canvas.paragraph(label, Box(left, top, width, 0), 14, canvas.theme.ink, "bold")
    canvas.text(words, left, top + 9, 13, canvas.theme.muted, within=width)
    parts.describe(canvas, row, label, words)


def _since(tally: Tally, figures: Figures) -> str:
    """Where the tally has wins that these figures never saw."""
    if not figures.since or figures.wins.total() >= tally.won:
        return ""
    return say("Since {date}", date=formats.short_day_and_year(figures.since))
