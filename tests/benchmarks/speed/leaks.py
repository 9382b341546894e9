"""What is held after 10 games and after 200, each dealt at random and played to its win screen."""

from itertools import cycle

from game.engine.games import GAMES
from game.solver.jobs import complete
from game.solver.solve import solve
from tests.benchmarks.speed.phone import PHONE, devtools, report, with_settings

_COUNT = """
import gc, pygame
gc.collect()
held = gc.get_objects()
# The collector tracks no surface, nor a tuple or dict of plain things, so their holders are asked.
found, looking = {}, held
while looking:
    looking = [it for it in gc.get_referents(*looking) if not gc.is_tracked(it) and id(it) not in found]
    found.update((id(each), each) for each in looking)
counts = f"{len(held) + len(found)} {sum(isinstance(each, pygame.Surface) for each in found.values())}"
del held, found, looking
counts
"""

# By the keyboard, a card a frame.
_PLAY = """async (moves) => {
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const overlay = document.getElementById("overlay");
  overlay.focus();
  press("ArrowDown");
  for (const [card, pile] of moves) {
    if (card) {
      do await new Promise(requestAnimationFrame); while (solitaire.isDue());
      document.querySelector(`[data-card="${card}"]`).focus({ focusVisible: true });
    }
    press(card ? pile.slice(-1).toLowerCase() : "d");
  }
}"""


def after_many_games(visitors, site):
    device = PHONE | {"reduced_motion": "reduce"}
    tab = visitors.open(device=device, script=with_settings(auto_move=False))
    tools, counts = devtools(tab), []
    for number, game in zip(range(1, 201), cycle(GAMES)):
        tab.follow(f"game={game}")
        session = tab.session()
        tab.page.evaluate(_PLAY, complete(solve(session.rules, session.position)).moves)
        tab.settle().is_on("You won")
        if number in (10, 200):
            tab.press("Main menu")
            tools.send("HeapProfiler.collectGarbage")
            python = tab.page.evaluate("code => solitaire.pyodide.runPython(code)", _COUNT)
            counts.append([*map(int, python.split()), tools.send("Memory.getDOMCounters")["nodes"]])
    for what, early, late in zip(("Python objects", "Surfaces", "Page nodes"), *counts, strict=True):
        report(f"{what} after 10 and 200 games", f"{early} and {late}, {late / early - 1:+.1%}")
