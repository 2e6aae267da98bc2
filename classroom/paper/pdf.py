"""A drawing as a PDF page of its own size, with its typeface inside."""

import io

import pydyf

from classroom.paper.drawing import DASH, Drawing, DrawnLine, DrawnText, Frame
from classroom.paper.font import FONT, Glyph, glyphs, text_width
from classroom.paper.seal import sealed
from games.errors import InputError
from languages import tr

_BEND = 0.448
"""How far from a corner, in radii, a curve's handles must lie to make a quarter circle."""
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def pdf(drawing: Drawing) -> bytes:
    letters = {at for shape in drawing.shapes if isinstance(shape, DrawnText) for at in shape.text}
    if missing := sorted(letters - glyphs().keys()):
        raise InputError(
            tr(
                "the PDF’s typeface has no {letter}; save the picture as SVG",
                letter=repr(missing[0]),
            )
        )
    page = pydyf.Stream(compress=True)
    page.set_matrix(1, 0, 0, -1, 0, drawing.height)
    page.set_line_join(1)
    for shape in drawing.shapes:
        if isinstance(shape, DrawnText):
            _write(page, shape)
        else:
            _draw(page, shape)
    document = pydyf.PDF()
    document.info["Title"] = pydyf.String(drawing.title)
    font = _font(document, {letter: glyphs()[letter] for letter in sorted(letters)})
    document.add_page(
        pydyf.Dictionary(
            {
                "Type": "/Page",
                "Parent": document.pages.reference,
                "MediaBox": pydyf.Array([0, 0, drawing.width, drawing.height]),
                "Contents": _add(document, page),
                "Resources": pydyf.Dictionary({"Font": pydyf.Dictionary({"F": font})}),
            }
        )
    )
    document.write(data := io.BytesIO())
    return sealed(data.getvalue(), drawing.title, before=b"startxref")


def _write(page: pydyf.Stream, text: DrawnText) -> None:
    left = text.x - _ANCHORS[text.anchor] * text_width(text.text, text.size)
    page.set_color_rgb(0, 0, 0)
    page.begin_text()
    page.set_font_size("F", text.size)
    page.set_text_matrix(1, 0, 0, -1, left, text.baseline)
    page.show_text("<" + "".join(f"{glyphs()[letter].number:04x}" for letter in text.text) + ">")
    page.end_text()


def _draw(page: pydyf.Stream, shape: DrawnLine | Frame) -> None:
    page.set_color_rgb(1, 1, 1)
    page.set_line_width(shape.width)
    page.set_dash([DASH] if shape.dashed else [], 0)
    if isinstance(shape, Frame):
        _outline(page, shape)
    else:
        page.move_to(*shape.points[0])
        for point in shape.points[1:]:
            page.line_to(*point)
    if isinstance(shape, DrawnLine) and not shape.closed:
        page.stroke()
    elif shape.width:
        page.fill_stroke_and_close()
    else:
        page.fill()


def _outline(page: pydyf.Stream, frame: Frame) -> None:
    (left, top), r, bend = frame.corner, frame.radius, frame.radius * _BEND
    right, bottom = left + frame.w, top + frame.h
    page.move_to(left + r, top)
    # Each corner, and the direction of the side that leads to it. The next side turns right.
    for x, y, dx, dy in (
        (right, top, 1, 0),
        (right, bottom, 0, 1),
        (left, bottom, -1, 0),
        (left, top, 0, -1),
    ):
        page.line_to(x - dx * r, y - dy * r)
        handles = x - dx * bend, y - dy * bend, x - dy * bend, y + dx * bend
        page.curve_to(*handles, x - dy * r, y + dx * r)


def _font(document: pydyf.PDF, used: dict[str, Glyph]) -> bytes:
    file = pydyf.Stream([FONT.read_bytes()], {"Subtype": "/OpenType"}, compress=True)
    description = {
        "Type": "/FontDescriptor",
        "FontName": "/Inter-Regular",
        "FontBBox": pydyf.Array([-800, -350, 2600, 1150]),
        "Flags": 4,
        "ItalicAngle": 0,
        "Ascent": 969,
        "Descent": -241,
        "CapHeight": 727,
        "StemV": 80,
        "FontFile3": _add(document, file),
    }
    system = {"Registry": pydyf.String("Adobe"), "Ordering": pydyf.String("Identity")}
    widths = [part for at in used.values() for part in (at.number, pydyf.Array([1000 * at.width]))]
    shapes = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0",
        "BaseFont": "/Inter-Regular",
        "CIDSystemInfo": pydyf.Dictionary({**system, "Supplement": 0}),
        "FontDescriptor": _add(document, pydyf.Dictionary(description)),
        "W": pydyf.Array(widths),
    }
    # This table lets a reader search and copy the words.
    letters = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Letters def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(
            f"1 beginbfchar <{glyph.number:04x}> <{letter.encode('utf-16-be').hex()}> endbfchar"
            for letter, glyph in used.items()
        ),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    font = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": "/Inter-Regular",
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([_add(document, pydyf.Dictionary(shapes))]),
        "ToUnicode": _add(document, pydyf.Stream(letters, compress=True)),
    }
    return _add(document, pydyf.Dictionary(font))


def _add(document: pydyf.PDF, part: pydyf.Object) -> bytes:
    document.add_object(part)
    return bytes(part.reference)
