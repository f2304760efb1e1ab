"""SLC, the XML form of a collection."""

import re
from html.entities import name2codepoint
from itertools import count
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.commands import tidy
from game.errors import LevelError, LimitError
from game.formats.listing import ListedLevel, Listing, require_level_count
from game.formats.text import require_input_size

_START = re.compile(r"<\?xml|<!--|<!DOCTYPE|<SokobanLevels|<LevelCollection")
# An entity's declaration. Its name and its value are captured only if the value is plain text.
_ENTITY = re.compile(r"""<!ENTITY\s+(?:([^\s%]+)\s+("[^"&<]*"|'[^'&<]*'))?""")
_MAX_DECLARATIONS = 100  # of entities, and of attributes


def read_slc(text: str) -> Listing:
    _require_tame_entities(text)
    root = _parse(_as_xml(text))
    levels, authors = [], []
    for collection in root.iter("LevelCollection"):
        authors.append(tidy(collection.get("Copyright", "")))
        for level in collection.iterfind("Level"):
            # A bar at either end of a row is left over from the run-length form.
            rows = ["".join(row.itertext()).strip("|\n") for row in level.iterfind("L")]
            author = tidy(level.get("Copyright", "")) or authors[-1]
            levels.append(ListedLevel("\n".join(rows), tidy(level.get("Id", "")), author))
            require_level_count(len(levels))
    title = tidy(root.findtext("Title", ""))
    author = authors[0] if authors else ""
    return Listing(title, author, _description(root), levels, bars_end_rows=False)


def _description(root: Element) -> str:
    lines = [tidy(line) for line in root.findtext("Description", "").strip().splitlines()]
    for tag, key in ("Email", "E-mail"), ("Url", "Web site"):
        if address := tidy(root.findtext(tag, "")):
            lines.append(f"{key}: {address}")
    return "\n".join(lines)


def _as_xml(text: str) -> str:
    """The text as XML that a parser accepts, with every line still at its number.

    Whatever stands above the XML is blanked out, and so is the `<?xml` declaration, which would
    have to come first. HTML's entities, such as `&eacute;`, become numbered ones.
    """
    match = _START.search(text)
    start = match.start() if match else 0
    blank_lines = "\n" * text.count("\n", 0, start)
    body = re.sub(r"\A<\?xml[^>\n]*>", "", text[start:])
    return blank_lines + re.sub(r"&(\w+);", _numbered, body)


def _numbered(entity: re.Match[str]) -> str:
    return f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0]


def _parse(xml: str) -> Element:
    """The XML's root element.

    Namespaces and attributes' defaults are not applied. Each would be copied into every element,
    so a small file could fill the memory.
    """
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    declared = count(1)

    def declare_attribute(*_: object) -> None:
        if next(declared) > _MAX_DECLARATIONS:
            raise LimitError(f"the XML declares attributes past the limit, {_MAX_DECLARATIONS}")

    def skip_entity(name: str, _: object) -> None:
        raise LevelError("this XML entity is not defined", parser.CurrentLineNumber, f"&{name};")

    parser.specified_attributes = True
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.AttlistDeclHandler = declare_attribute
    parser.SkippedEntityHandler = skip_entity
    try:
        parser.Parse(xml, True)
    except expat.ExpatError as error:
        raise LevelError(f"this SLC file is not well-formed XML: {error}") from None
    return builder.close()


def _require_tame_entities(text: str) -> None:
    """Refuse entities that could expand past the limit. Only plain text can be measured first."""
    size = len(text)
    for number, entity in enumerate(_ENTITY.finditer(text)):
        name, value = entity.groups()
        if value is None or number == _MAX_DECLARATIONS:
            raise LimitError(
                f"XML entities could expand past the limit: only {_MAX_DECLARATIONS} of plain text "
                "are read, and none that names another entity or a file"
            )
        size += len(value) * text.count(f"&{name};")
    require_input_size(size)
