"""The panels of figures. Each fills the box that it is given."""

from datetime import date

from game.engine.phrases import say, say_as, say_counted
from game.engine.rules import Rules
from game.player.figures import UNRATED, Figures
from game.player.level_deals import LEVELS
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.scenes.statistics import parts
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_block import TextBlock, Words


def overview(canvas: Canvas, box: Box, figures: Figures) -> None:
    inside = parts.panel(canvas, box)
    side = min(inside.h, min(inside.w, 340) * 0.44 + 3 * canvas.growth(16))
    below = inside._replace(y=inside.y + side, h=inside.h - side)
    if is_stacked := canvas.is_enlarged and below.h > 100:
        inside = inside.narrowed(side)._replace(h=side)
    parts.ring(
        canvas,
        Box(inside.x, inside.cy - side / 2, side, side),
        figures.won,
        figures.played,
        34,
        say("Win rate"),
    )
    rest = Box(inside.x + side + 6, inside.cy, inside.w - side, 0).grown(0, min(inside.h / 2, 68))
    rest = below if is_stacked else rest
    counts = (
        (say_as("how many games", "Played"), figures.played),
        (say_as("how many games", "Won"), figures.won),
        (say("Streak"), figures.streak),
        (say("Best streak"), figures.best_streak),
    )
    cells = (cell for row in rest.down(2) for cell in row.across(2))
    for cell, (label, value) in zip(cells, counts, strict=True):
        parts.figure(canvas, cell, label, formats.number(value))


def records(canvas: Canvas, box: Box, rules: Rules, figures: Figures, shows_score: bool) -> None:
    bests = [
        ("trophy", say("Best time"), formats.clock(figures.best_seconds)),
        ("clock", say("Average time"), formats.clock(figures.total_seconds / max(figures.won, 1))),
        ("hand", say("Fewest moves"), str(figures.fewest_moves)),
    ]
    if (
        shows_score and rules.scored and not rules.scoring.keeps_total
    ):  # with a total, every win scores the same
        bests.append(("star", say("Best score"), formats.number(figures.best_score)))
    rows = [(icon, label, value if figures.won else parts.NONE) for icon, label, value in bests]
    if shows_score and rules.scoring.keeps_total:
        rows.append(("star", say("Running total"), formats.number(figures.total)))
    theme = canvas.theme
    inside = parts.panel(canvas, box, say("Records"))
    for row, (icon, label, value) in zip(inside._replace(h=inside.h + 8).down(len(rows)), rows, strict=True):
        parts.rule(canvas, row.x, row.y, row.w)
        canvas.icon(icon, row.x + 10, row.cy, 18, theme.accent)
        room = row.w - 38 - min(canvas.measure(value, 21, "title"), row.w - 140)
        TextBlock(canvas, room, Words(label, 15, theme.ink), tallest=row.h - 4).paint(row.moved(30, 0))
        canvas.text(value, row.right, row.cy, 21, theme.ink, "title", "right", row.w - 140)
        parts.describe(canvas, row, label, value)


def levels(canvas: Canvas, box: Box, rules: Rules, figures: Figures) -> None:
    theme, wins = canvas.theme, figures.levels
    inside = parts.panel(canvas, box, say("Wins by level"), _since(figures))
    if rules.graded_by_suits:
        parts.nothing_yet(canvas, inside, "crown", say("This game has no levels. More suits make it harder."))
        return
    if not wins:
        parts.nothing_yet(
            canvas, inside, "crown", say("Your next win will be counted here, by its deal's level.")
        )
        return
    labels = {level: formats.level(level) or say("Unrated") for level in (*LEVELS, UNRATED)}
    left = min(max(68, *(canvas.measure(label, 15) + 10 for label in labels.values())), inside.w * 0.55)
    for row, (level, label) in zip(inside.down(len(labels)), labels.items(), strict=True):
        count = formats.number(wins[level])
        track = Box(
            row.x + left,
            row.cy - 5,
            row.w - left - 12 - canvas.measure(formats.number(max(wins.values())), 19, "title"),
            10,
        )
        canvas.text(label, row.x, row.cy, 15, theme.ink, within=left - 8)
        canvas.panel(track, translucent(theme.ink, 28), 5)
        if wins[level]:
            bar = track._replace(w=max(track.w * wins[level] / max(wins.values()), 10))
            canvas.panel(bar, translucent(theme.ink, 130) if level == UNRATED else theme.accent, 5)
        canvas.text(count, row.right, row.cy, 19, theme.ink, "title", "right")
        parts.describe(canvas, row, label, count)


def skill(canvas: Canvas, box: Box, rules: Rules, figures: Figures) -> None:
    has_luck = not rules.mechanics.hides_nothing
    inside = parts.panel(canvas, box, say("Skill and luck") if has_luck else say("Skill"), _since(figures))
    top, bottom = inside._replace(h=inside.h + 4).down(2, 8)
    wins = figures.levels.total()
    losses = figures.causes.total()
    unlucky = figures.causes["luck"]
    words: str
    if wins:
        words = say_counted(
            "{part:,} of {count:,} win", "{part:,} of {count:,} wins", wins, part=figures.unaided
        )
    else:
        words = say("Counted from your next win")
    _share(canvas, top, figures.unaided, wins, say("Without Hint, Undo or Rescue"), words)
    if not has_luck:
        return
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
    side = min(row.h, 66 + canvas.growth(16))
    parts.ring(canvas, Box(row.x, row.cy - side / 2, side, side), part, whole, 17)
    left, width = row.x + side + 12, row.w - side - 12
    lines = Words(label, 14, canvas.theme.ink, "bold", wraps=True), Words(words, 13, canvas.theme.muted)
    TextBlock(canvas, width, *lines, tallest=row.h).paint(row._replace(x=left))
    parts.describe(canvas, row, label, words)


def _since(figures: Figures) -> str:
    """Where there are wins from before levels and help were counted."""
    if not figures.since or figures.levels.total() >= figures.won:
        return ""
    return say("Since {date}", date=formats.short_day_and_year(date.fromisoformat(figures.since)))
