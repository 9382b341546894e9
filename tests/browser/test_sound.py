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
