"""The page of milestones."""

from collections.abc import Callable
from functools import partial

from game.engine.phrases import say
from game.player.milestones import Milestone, milestones, tally
from game.player.player import Player
from game.ui.parts.arc import paint_arc
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.toolkit import formats, joined
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.text_block import TextBlock, Words

_NARROWEST = 290
_GAP = 8
_MEDAL = 44
_PAD = 12
_REWARD = Size.of_width(34)


class MilestonesPage(Page):
    title = say("Milestones")
    widest = 1040

    def __init__(self, shell: Shell, player: Player, change_settings: Callable[..., None]) -> None:
        super().__init__(shell)
        self._tally, self._change = tally(player), change_settings
        self._all = sorted(milestones(shell.site.games), key=lambda each: not each.is_earned(self._tally))

    def fill(self, flow: Flow) -> None:
        canvas = flow.canvas
        earned = sum(each.is_earned(self._tally) for each in self._all)
        flow.text(say("{won} of {all}", won=earned, all=len(self._all)), 15, muted=True, align="centre")
        across = max(int(flow.width / (_NARROWEST * canvas.text_scale + _GAP)), 1)
        width = flow.take(0, 0).across(across, _GAP)[0].w
        for start in range(0, len(self._all), across):
            row = self._all[start : start + across]
            blocks = [TextBlock(canvas, self._room(width, each), *self._words(canvas, each)) for each in row]
            boxes = flow.take(max(_MEDAL, *(block.height for block in blocks)) + 2 * _PAD, _GAP)
            for box, milestone, block in zip(boxes.across(across, _GAP), row, blocks, strict=False):
                self._paint(canvas, box, milestone)
                block.paint(box.moved(_MEDAL + 2 * _PAD, 0))

    def _room(self, width: float, milestone: Milestone) -> float:
        return width - _MEDAL - 3 * _PAD - (_REWARD.w + 6 if milestone.reward else 0)

    def _words(self, canvas: Canvas, milestone: Milestone) -> list[Words]:
        theme = canvas.theme
        count = self._tally[milestone.measure]
        state = ""
        if milestone.is_earned(self._tally):
            if milestone.reward:
                state = say("In use") if self._is_in_use(milestone) else say("Tap to use its reward")
        else:
            brings = say("Reward: a card back") if milestone.back else say("Reward: a table")
            so_far = say("{won} of {all}", won=count, all=formats.number(milestone.goal)) if count else ""
            state = joined.with_dots(so_far, brings if milestone.reward else "")
        return [
            Words(milestone.title, 19, theme.ink, "title", wraps=True),
            Words(milestone.how, 13, theme.muted, wraps=True),
            Words(state, 13, theme.accent, "bold", wraps=True),
        ]

    def _is_in_use(self, milestone: Milestone) -> bool:
        return milestone.back == self.shell.look.back or milestone.table == self.shell.look.table

    def _paint(self, canvas: Canvas, box: Box, milestone: Milestone) -> None:
        theme = canvas.theme
        look = canvas.look
        is_earned = milestone.is_earned(self._tally)
        medal = Box(box.x + _PAD, box.cy - _MEDAL / 2, _MEDAL, _MEDAL)
        canvas.panel(box, theme.panel, 16)
        canvas.panel(medal, theme.accent if is_earned else theme.raised, _MEDAL / 2)
        if 0 < (share := self._tally[milestone.measure] / milestone.goal) < 1:
            paint_arc(canvas, medal, 4, share, theme.accent)
        canvas.icon(milestone.icon, medal.cx, medal.cy, 22, theme.on_accent if is_earned else theme.muted)
        reward = Box(box.right - _PAD - _REWARD.w, box.cy - _REWARD.h / 2, *_REWARD.sides)
        if milestone.back:
            canvas.back(milestone.back, *reward.corner, _REWARD)
        elif milestone.table:
            canvas.panel(reward, look.themes[milestone.table].lit, 8, (255, 255, 255, 90))
        title, how, state = (words.text for words in self._words(canvas, milestone))
        standing = say("Earned") if is_earned else say("Not yet earned")
        name = joined.with_stops(
            say("{label}: {value}", label=title, value=standing), joined.sentences(how, state)
        )
        if is_earned and milestone.reward:
            use = partial(self._change, **{"back" if milestone.back else "table": milestone.reward})
            is_on = self._is_in_use(milestone)
            canvas.add(Element(f"reward:{milestone.reward}", "option", name, box, use, 16, is_on))
        else:
            canvas.describe("text", name, box)
