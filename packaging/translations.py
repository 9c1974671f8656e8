"""Collects the game's text into the Qt Linguist files, lists what they lack, and compiles them."""

import argparse
import ast
import json
import re
import subprocess
import sys
import sysconfig
import xml.etree.ElementTree as ET
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardak.present.grammar import CASES, INFLECTED

ROOT = Path(__file__).resolve().parents[1]
CONTEXT = "cardak"
#: How many plural forms Qt expects in each language.
FORMS = {"tr": 1, "ru": 3, "pl": 3}

_SHOWN = {"title", "rank", "first_rank", "name", "short_name", "about", "leaning_text", "text"}
# Qt's own translations give these keys names that no keyboard has, and ours come first.
_KEYS = "Ctrl Shift Alt Meta Esc Enter Return Tab Del Backspace PgUp PgDown Home End"
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}&]|%n")


class Source(NamedTuple):
    text: str
    sense: str = ""
    plural: bool = False


#: Each source's finished translation, in as many forms as it has.
Book = dict[Source, list[str]]


def modules(root: Path) -> Iterator[tuple[Path, ast.Module]]:
    folders = (root / "app/cardak" / layer for layer in ("present", "ui"))
    for path in sorted((one for f in folders for one in f.rglob("*.py")), key=Path.as_posix):
        yield path, ast.parse(path.read_bytes(), path)


def calls(tree: ast.AST) -> Iterator[tuple[ast.Call, Source | None]]:
    """Every `tr` and `tr_n` in reading order, with its source if that is written out."""
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
        words = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
        match ast.unparse(call.func).rpartition(".")[2], words:
            case "tr", [str(text)]:
                yield call, Source(text)
            case "tr", [str(text), str(sense)]:
                yield call, Source(text, sense)
            case "tr_n", [str(), str(many), _]:
                yield call, Source(many, plural=True)
            case "tr" | "tr_n", _:
                yield call, None


def collect(root: Path) -> dict[Source, list[str]]:
    """Every source, with the files that use it."""
    uses = [(one, path) for path, tree in modules(root) for _, one in calls(tree) if one]
    for path in sorted((root / "resources/campaign").glob("*.json")):
        uses += [(Source(text), path) for text in _shown(json.loads(path.read_bytes()))]
    places: dict[Source, list[str]] = {}
    for source, path in dict.fromkeys(uses):
        places.setdefault(source, []).append(path.relative_to(root).as_posix())
    return places


def _shown(data: object, *, shown: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _shown(value, shown=shown or key == "talk" or key in _SHOWN)
    elif isinstance(data, list):
        for value in data:
            yield from _shown(value, shown=shown)
    elif shown and isinstance(data, str):
        yield data


def ts_file(root: Path, code: str) -> Path:
    return root / "resources/translations" / f"{CONTEXT}_{code}.ts"


def read(path: Path) -> Book:
    """A translation counts if it is filled in, whether or not it is still marked unfinished."""
    book: Book = {}
    for message in (
        ET.parse(path).iterfind(f"context[name='{CONTEXT}']/message") if path.exists() else ()
    ):
        plural = message.get("numerus") == "yes"
        source = Source(message.findtext("source", ""), message.findtext("comment", ""), plural)
        forms = message.findall("translation/numerusform" if plural else "translation")
        if any(texts := [form.text or "" for form in forms]):
            book[source] = texts
    return book


def as_ts(code: str, places: Mapping[Source, list[str]], book: Book) -> bytes:
    document = ET.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ET.SubElement(document, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for source, files in places.items():
        message = ET.SubElement(context, "message", {"numerus": "yes"} if source.plural else {})
        for file in files:
            ET.SubElement(message, "location", filename=f"../../{file}")
        ET.SubElement(message, "source").text = source.text
        if source.sense:
            ET.SubElement(message, "comment").text = source.sense
        state = {} if source in book else {"type": "unfinished"}
        translation = ET.SubElement(message, "translation", state)
        for form in book.get(source, _blank(code, source)):
            holder = ET.SubElement(translation, "numerusform") if source.plural else translation
            holder.text = form
    context = ET.SubElement(document, "context")
    ET.SubElement(context, "name").text = "QShortcut"
    for key in _KEYS.split():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = ET.SubElement(message, "translation").text = key
    ET.indent(document)
    body = ET.tostring(document, "unicode", short_empty_elements=False)
    body = body.replace("></location>", "/>")
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode()


def _blank(code: str, source: Source) -> list[str]:
    return [""] * (FORMS[code] if source.plural else 1)


def fault(code: str, source: Source, forms: list[str]) -> str | None:
    if not forms or not all(form.strip() for form in forms):
        return "not translated"
    if len(forms) != (count := len(_blank(code, source))):
        return f"{len(forms)} forms instead of {count}"
    for _, case in INFLECTED.findall(" ".join(forms)):
        if case.lower() not in CASES[code]:
            return f"has no case {case}, only {' '.join(CASES[code])}"
    forms = [INFLECTED.sub(r"{\1}", form) for form in forms]
    wanted = sorted(_PLACEHOLDER.findall(source.text))
    if any(sorted(_PLACEHOLDER.findall(form)) != wanted for form in forms):
        return f"must hold exactly {' '.join(wanted) or 'no placeholder'}"
    return None


def _label(source: Source) -> str:
    return f"{source.text}|{source.sense}" if source.sense else source.text


def update(root: Path, given: Mapping[str, Any]) -> dict[str, dict[str, str | list[str]]]:
    """Rewrites and compiles every language, and returns what is left to do, shaped as `given`."""
    places = collect(root)
    sources = {_label(source): source for source in places}
    for label in given.keys() - sources.keys():
        print(f"The game does not say {label!r}", file=sys.stderr)
    left: dict[str, dict[str, str | list[str]]] = {}
    for code in FORMS:
        path = ts_file(root, code)
        book = read(path)
        for label, source in sources.items():
            new = given.get(label, {}).get(code, "")
            if any(forms := [new] if isinstance(new, str) else new):
                book[source] = forms
            if wrong := fault(code, source, book.get(source, [])):
                print(f"{code}: {wrong}: {label}", file=sys.stderr)
                forms = book.get(source, _blank(code, source))
                left.setdefault(label, {})[code] = forms if len(forms) > 1 else forms[0]
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(as_ts(code, places, book))
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    # On Windows it loses the letters of an argument that the system's code page lacks.
    names = [ts_file(root, code).name for code in FORMS]
    subprocess.run([lrelease, "-silent", *names], cwd=path.parent, check=True)
    return left


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "a JSON file: its translations are taken in, then it is rewritten with what is left"
    parser.add_argument("worksheet", nargs="?", type=Path, help=about)
    sheet: Path | None = parser.parse_args(arguments).worksheet
    left = update(root, json.loads(sheet.read_bytes()) if sheet and sheet.exists() else {})
    if sheet:
        sheet.write_text(json.dumps(left, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
    print(f"Texts left to translate: {len(left)}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
