"""After a change of typeface, run this file as a program to write its table again."""

import json

from fontTools.ttLib import TTFont

from classroom.paper.font import FONT, GLYPHS


def table():
    with TTFont(FONT) as font:
        return {
            "units": font["head"].unitsPerEm,
            "glyphs": [
                [code, font.getGlyphID(name), font["hmtx"][name][0]]
                for code, name in font.getBestCmap().items()
            ],
        }


def test_the_table_of_letters_is_the_typefaces_own():
    assert json.loads(GLYPHS.read_bytes()) == table()


if __name__ == "__main__":
    GLYPHS.write_text(json.dumps(table(), separators=(",", ":")) + "\n")
