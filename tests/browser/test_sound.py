"""Sound under Safari's limits."""

import base64

from game.resources import asset
from tests.support.browser import link_to

LIKE_SAFARI = """const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  if (new TextDecoder().decode(bytes.slice(0, 4)) === "OggS") throw new DOMException("", "EncodingError");
  return decode.call(this, bytes);
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { testing.heard = this; start.call(this); };"""


def test_every_sound_decodes_in_a_browser_without_ogg(visitors):
    page = visitors.profile(script=LIKE_SAFARI).new_page()
    lengths = page.evaluate(
        """files => Promise.all(files.map(async (file) => {
            const { buffer } = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
            return (await new AudioContext().decodeAudioData(buffer)).duration;
        }))""",
        [base64.b64encode(path.read_bytes()).decode() for path in asset("sounds").iterdir()],
    )
    assert lengths and all(0.05 < seconds < 3 for seconds in lengths)


def test_after_a_switch_of_apps_sound_comes_from_a_new_context_that_the_end_of_a_touch_unlocks(visitors):
    # As on an iPhone where neither the pointer's release nor a click counts as the player's doing.
    script = """Object.defineProperty(UserActivation.prototype, "isActive", {
      get: () => window.event?.type === "touchend" });"""
    tab = visitors.open(link_to("westcliff-strict", 17), script=LIKE_SAFARI + script)

    def hear_a_draw():
        tab.frame.evaluate("testing.heard = null")
        for _ in range(10):  # a sound that a slow machine decodes too late is dropped
            tab.tap(tab.pile("stock"))
            if tab.frame.evaluate("Boolean(testing.heard)"):
                break
        return tab.frame.evaluate_handle("testing.heard.context")

    before = hear_a_draw()
    tab.set_hidden(True)
    tab.set_hidden(False)
    assert hear_a_draw().evaluate("(context, before) => context !== before", before)
    tab.frame.wait_for_function("context => context.state === 'closed'", arg=before)
