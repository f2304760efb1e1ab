"""The paint that a box's colour gives it, and the plain word for that paint."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from typing import NamedTuple

# Every colour that CSS names, under the word that a player would use for it.
_FAMILIES = {
    "red": "red crimson darkred firebrick indianred maroon orangered tomato brown",
    "orange": "orange coral darkorange darksalmon lightsalmon sandybrown chocolate",
    "yellow": "yellow gold goldenrod khaki palegoldenrod",
    "green": """green chartreuse darkgreen darkolivegreen darkseagreen forestgreen greenyellow
        lawngreen lightgreen lime limegreen mediumaquamarine mediumseagreen mediumspringgreen
        olive olivedrab palegreen seagreen springgreen yellowgreen""",
    "teal": "teal cadetblue darkcyan lightseagreen",
    "turquoise": "turquoise aqua aquamarine cyan darkturquoise mediumturquoise paleturquoise",
    "blue": """blue cornflowerblue darkblue deepskyblue dodgerblue lightblue lightskyblue
        lightsteelblue mediumblue midnightblue navy powderblue royalblue skyblue steelblue""",
    "purple": """purple blueviolet darkmagenta darkorchid darkslateblue darkviolet indigo
        mediumorchid mediumpurple mediumslateblue orchid plum rebeccapurple slateblue thistle
        violet""",
    "pink": """pink deeppink fuchsia hotpink lightcoral lightpink magenta mediumvioletred
        mistyrose palevioletred rosybrown salmon""",
    "brown": "darkgoldenrod peru saddlebrown sienna",
    "beige": """beige antiquewhite bisque blanchedalmond burlywood darkkhaki moccasin navajowhite
        papayawhip peachpuff tan wheat""",
    "white": """white aliceblue azure cornsilk floralwhite ghostwhite honeydew ivory lavender
        lavenderblush lemonchiffon lightcyan lightgoldenrodyellow lightyellow linen mintcream
        oldlace seashell snow whitesmoke""",
    "grey": """grey gray darkgrey darkgray darkslategrey darkslategray dimgrey dimgray gainsboro
        lightgrey lightgray lightslategrey lightslategray silver slategrey slategray""",
    "black": "black",
}
_WORDS = {name: word for word, names in _FAMILIES.items() for name in names.split()}
_WORDS["brown"] = "brown"  # it is drawn as a dark red, but nobody who wrote it would call it so

# Each word holds for the hues below its angle.
_HUE_WORDS = (
    (15, "red"),
    (45, "orange"),
    (70, "yellow"),
    (160, "green"),
    (190, "turquoise"),
    (255, "blue"),
    (300, "purple"),
    (345, "pink"),
    (360, "red"),
)
_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_FUNCTION = re.compile(r"[a-z]+\(.*\)")
_HUES = 24  # for words that name no colour; few, so that boxes can share their sprites


class Paint(NamedTuple):
    css: str
    word: str  # empty if only a browser can tell


@lru_cache(maxsize=4096)
def paint_of(colour: str) -> Paint:
    """Any word is a colour. One that CSS does not know gets a hue of its own."""
    colour = colour.lower()
    if colour in _WORDS:
        return Paint(colour, _WORDS[colour])
    if _FUNCTION.fullmatch(colour):
        return Paint(colour, "")
    if not _HEX.fullmatch(colour):
        colour = _steady_colour(colour)
    return Paint(colour, _word_for(colour[1:]))


def _steady_colour(word: str) -> str:
    number = 0
    for letter in word:
        number = (number * 31 + ord(letter)) % 100_003
    # A long stride keeps the hues of box1, box2, … far apart.
    hue = number * 7 % _HUES / _HUES
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, 0.68, 0.58)).hex()


def _word_for(digits: str) -> str:
    if len(digits) == 3:
        digits = "".join(2 * digit for digit in digits)
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(digits)))
    if lightness < 0.1:
        return "black"
    if lightness > 0.92:
        return "white"
    if saturation < 0.15:
        return "grey"
    word = next(word for angle, word in _HUE_WORDS if round(360 * hue) % 360 < angle)
    return "brown" if word == "orange" and lightness < 0.4 else word
