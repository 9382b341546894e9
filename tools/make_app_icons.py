"""Makes assets/icons: the app's icon, in the sizes that browsers and home screens ask for.

Its cards are also saved alone, for the build to lay on an owner's felt.

pip install fonttools pillow resvg-py
python -m tools.make_app_icons
"""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from game.resources import asset
from tools.make_fonts import SUITS

IVORY, GOLD, RED, BLACK = "#fffdf7", "#e2b862", "#c81c2c", "#1a1e2a"


def pip(suit: str, x: int, y: int, side: int, colour: str) -> str:
    placed = f"translate({x - side / 2} {y - side / 2}) scale({side / 1000})"
    return f'<path d="{SUITS[suit]}" fill="{colour}" transform="{placed}"/>'


def card(x: int, y: int, tilt: int, picture: str) -> str:
    return f"""
        <g transform="translate({x} {y}) rotate({tilt})">
          <rect x="-112" y="-156" width="224" height="312" rx="24" fill="{IVORY}" filter="url(#lift)"/>
          <rect x="-97" y="-141" width="194" height="282" rx="12"
                fill="none" stroke="{GOLD}" stroke-width="4"/>
          {picture}
        </g>"""


def icon_svg(side: int, corner: int, zoom: float) -> str:
    return f"""
        <svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="-256 -256 512 512">
          <radialGradient id="felt" cy="0.3" r="0.85">
            <stop stop-color="#1c8459"/><stop offset="1" stop-color="#08432f"/>
          </radialGradient>
          <filter id="lift" x="-0.3" y="-0.3" width="1.6" height="1.6">
            <feDropShadow dx="-2" dy="6" stdDeviation="8" flood-opacity="0.4"/>
          </filter>
          <rect x="-256" y="-256" width="512" height="512" rx="{corner}" fill="url(#felt)"/>
          <g transform="scale({zoom})">
            {card(-62, -4, -14, pip("H", -36, -76, 88, RED))}
            {card(62, 6, 10, pip("S", 0, -2, 168, BLACK))}
          </g>
        </svg>"""


def drawn(svg: str) -> Image.Image:
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))


def save(name: str, svg: str) -> None:
    drawn(svg).save(asset(f"icons/{name}.png"), optimize=True)


if __name__ == "__main__":
    save("app-32", icon_svg(32, corner=96, zoom=1.16))
    save("app-180", icon_svg(180, corner=0, zoom=1))  # iOS rounds the corners itself
    save("app-192", icon_svg(192, corner=112, zoom=1))
    save("app-512", icon_svg(512, corner=112, zoom=1))
    save("app-maskable-512", icon_svg(512, corner=0, zoom=0.84))  # inside the circle that every mask keeps
    cards = drawn(icon_svg(640, corner=0, zoom=1).replace("url(#felt)", "none"))
    cards.crop(cards.getbbox()).save(
        Path(__file__).parents[1] / "build/templates/icon-cards.webp", quality=90
    )
