"""What the milestones need to know of one game's attempts. Like History, it outlasts a reset.

It is a count by name. "days 2026-12" has a bit for each day of that month whose daily deal is won.
"""

from collections import Counter

from game.player.attempts import Attempt, Help

_A_HABIT = 3  # mistakes of one kind


def feats_of_win(attempt: Attempt, is_in_baseline: bool = False) -> Counter[str]:
    """The baseline knows a win's level and whether it had help, but not both of one win."""
    is_hard = attempt.level == "hard"
    is_unaided = attempt.help == Help.NONE
    feats = Counter({"hard unaided": int(is_hard and is_unaided)})
    if not is_in_baseline:
        feats.update(won=1, hard=int(is_hard), unaided=int(is_unaided))
    if day := attempt.id.day:
        feats[f"days {attempt.id.month}"] = 1 << day.day - 1
    return +feats


def note_review(feats: Counter[str], habit: str) -> None:
    """Of a loss. "habit free" is the most reviewed losses in a row that have gone without a habit."""
    if habit:
        feats[f"had {habit}"] += 1
    frequent = [name for name, times in feats.items() if name.startswith("had ") and times >= _A_HABIT]
    for name in frequent:
        had = name.removeprefix("had ")
        feats[f"since {had}"] = 0 if had == habit else feats[f"since {had}"] + 1
        feats["habit free"] = max(feats["habit free"], feats[f"since {had}"])
