"""The manual's pictures: some piles of a real position, laid out as on the table."""

from game.engine.moves import COLUMNS, FOUNDATION, STOCK, WASTE, Pile
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.look import Size
from game.ui.manual import Picture
from game.ui.table.furnishing import light_move
from game.ui.table.layout import FAN_SHARE, FOUNDATION_ORDER, Plan, lay_out

_GAP, _PAD = 0.14, 12


def paint_picture(flow: Flow, picture: Picture) -> None:
    canvas, position = flow.canvas, picture.position
    plan = _plan(picture, Box(flow.x + _PAD, flow.y + _PAD, flow.width - 2 * _PAD, 190))
    spots = {card: spot for card, spot in lay_out(plan, position).items() if spot.pile in picture.piles}
    height = max((spot.box.bottom for spot in spots.values()), default=0) - flow.y + _PAD
    box = flow.take(max(height, plan.card.h + 2 * _PAD), 6)
    canvas.panel(box, canvas.theme.panel, 16)
    for pile in picture.piles:
        for suit in FOUNDATION_ORDER if pile == FOUNDATION else ("",):
            canvas.slot(*plan.slot(pile, suit)[:2], plan.card, suit)
    for card, spot in spots.items():
        if not spot.buried:
            canvas.card(card if spot.face_up else None, spot.x, spot.y, spot.size, spot.covered)
    for move in picture.lit:
        light_move(canvas, plan, spots, position, move)
    canvas.describe("image", f"Picture: {picture.caption}", box)
    flow.text(picture.caption, 14, muted=True, align="centre")


def _plan(picture: Picture, room: Box) -> Plan:
    """The piles side by side in the order named. Those that are not named lie unseen in a corner."""
    fan = (
        min(3 if picture.rules.draw > 1 or not picture.rules.redeals else 1, len(picture.position.waste)) or 1
    )
    widths = {WASTE: 1 + FAN_SHARE * (fan - 1), FOUNDATION: 4 + 3 * _GAP}
    total = sum(widths.get(pile, 1) + _GAP for pile in picture.piles) - _GAP
    card = Size.of_width(min(room.w / total, 52))
    boxes: dict[Pile, Box] = {}
    x = room.cx - total * card.w / 2
    for pile in picture.piles:
        boxes[pile] = Box(x, room.y, widths.get(pile, 1) * card.w, room.h if pile in COLUMNS else card.h)
        x = boxes[pile].right + _GAP * card.w
    unseen = Box(0, 0, card.w, room.h)
    return Plan(
        card,
        card,
        tuple(boxes.get(pile, unseen) for pile in picture.rules.columns),
        boxes.get(STOCK, unseen),
        boxes.get(WASTE, unseen),
        fan,
        tuple(boxes.get(FOUNDATION, unseen).across(4, _GAP * card.w)),
        viewer=None,
        status=unseen,
        toolbar=unseen,
        floor=room,
    )
