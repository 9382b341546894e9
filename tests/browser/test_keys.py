"""Keyboard layouts."""

from tests.support.browser import DESKTOP, link_to

VE, YA, EN, HA = "\u0432", "\u044f", "\u043d", "\u0445"  # on a Russian keyboard's D, Z, Y and [
CONTROL = 2


def test_a_key_goes_by_its_place_in_another_alphabet_and_by_its_letter_in_a_latin_one(visitors):
    tab = visitors.open(link_to("westcliff-strict", 17), device=DESKTOP)
    devtools = tab.page.context.new_cdp_session(tab.page)

    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            devtools.send(
                "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            )
        return tab.settle()

    tab.click(tab.pile("stock"))
    assert press(YA, "KeyZ", CONTROL).moves() == []
    assert press(EN, "KeyY", CONTROL).moves() == ["D"]

    tab.python("take_input()")
    for key, code, heard in [
        (VE, "KeyD", "d"),
        (VE.upper(), "KeyD", "d"),
        (HA, "BracketLeft", "["),
        (".", "Slash", "."),
        ("z", "KeyY", "z"),  # German
        ("\u00e9", "Digit2", "\u00e9"),  # French
    ]:
        assert press(key, code).python("keys.pop()") == [heard, key, False]
    assert press("z", "KeyW", CONTROL).python("keys.pop()") == ["z", "", True]
    assert press("w", "KeyZ", CONTROL).python("keys") == []
