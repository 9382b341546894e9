"""Makes assets/sounds from filtered noise and sine waves.

pip install numpy    # and lame
python -m tools.make_sounds
"""

import subprocess

import numpy as np
from numpy.typing import NDArray

from game.resources import asset

Wave = NDArray[np.float64]

RATE = 22050
C5, E5, G5, A5, C6, E6, G6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.51, 1567.98

chance = np.random.default_rng(0)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float) -> Wave:
    """Swells for `attack` seconds, then dies away to silence, so that neither end clicks."""
    t = np.arange(len(wave)) / RATE
    swell = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    result: Wave = wave * swell * np.exp(-4 * t / t[-1]) * (1 - t / t[-1])
    return np.asarray(result / np.abs(result).max())


def rustle(seconds: float, pitch: float, attack: float) -> Wave:
    """Paper: noise in a band about an octave to either side of the pitch."""
    count = len(times(seconds))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch)
    spectrum = np.fft.rfft(chance.standard_normal(count)) * np.exp(-(octaves**2))
    return shaped(np.fft.irfft(spectrum, count), attack)


def knock(seconds: float, pitch: float) -> Wave:
    """A padded table: a low tone that sags, with an overtone for small loudspeakers."""
    t = times(seconds)
    phase = 2 * np.pi * pitch * t * (1 - 0.15 * t / seconds)
    return shaped(np.sin(phase) + 0.4 * np.sin(2 * phase), 0.003)


def chime(seconds: float, pitch: float) -> Wave:
    """A soft mallet on a bar, whose overtones die first."""
    t = times(seconds)
    partials = ((1, 1.0, 0), (2, 0.25, 8), (4, 0.1, 30))
    tones = [level * np.sin(2 * np.pi * pitch * n * t) * np.exp(-decay * t) for n, level, decay in partials]
    return shaped(np.sum(tones, axis=0), 0.004)


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start in seconds, its level and its wave."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        first = round(start * RATE)
        total[first : first + len(wave)] += level * wave
    return total


def sounds() -> dict[str, Wave]:
    dealt = [(n * 0.062, 0.16 - n * 0.008, rustle(0.08, 1700 + n % 3 * 250, 0.008)) for n in range(9)]
    riffle = [(n * 0.026, 0.07 + n * 0.007, rustle(0.05, 2400 - n * 130, 0.004)) for n in range(8)]
    run = [(n * 0.1, 0.13, chime(0.7, note)) for n, note in enumerate((C5, E5, G5, A5))]
    chord = [(0.46 + n * 0.025, 0.09, chime(1.4, note)) for n, note in enumerate((C5, G5, C6, E6, G6))]
    return {
        "deal": mixed(*dealt),
        "draw": mixed((0, 0.13, rustle(0.13, 2000, 0.035)), (0.055, 0.07, knock(0.05, 260))),
        "flip": mixed((0, 0.07, rustle(0.05, 2800, 0.01)), (0.035, 0.14, rustle(0.05, 1700, 0.002))),
        "place": mixed((0, 0.16, rustle(0.06, 1200, 0.002)), (0, 0.16, knock(0.08, 210))),
        "home": mixed(
            (0, 0.08, rustle(0.05, 1400, 0.002)), (0, 0.11, chime(0.35, G5)), (0.05, 0.08, chime(0.4, C6))
        ),
        "recycle": mixed(*riffle, (0.23, 0.13, knock(0.08, 200))),
        "undo": mixed((0, 0.11, rustle(0.12, 1300, 0.01)[::-1]), (0.11, 0.08, knock(0.06, 300))),
        "refuse": mixed((0, 0.15, knock(0.09, 220)), (0.095, 0.13, knock(0.13, 175))),
        "win": mixed(*run, *chord),
    }


def save(name: str, wave: Wave) -> None:
    """As MP3, which every Safari decodes. At twice the rate, the silence that it starts with is halved."""
    raw = ["-r", "-m", "m", "-s", str(RATE / 1000)]
    command = [
        "lame",
        "--quiet",
        *raw,
        "--resample",
        "44.1",
        "-V",
        "6",
        "-",
        str(asset(f"sounds/{name}.mp3")),
    ]
    subprocess.run(command, input=(wave * 32767).astype("<i2").tobytes(), check=True)


if __name__ == "__main__":
    for name, wave in sounds().items():
        save(name, wave)
