import ast
import json
import re
import runpy
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from cardak.session.campaign import campaign, neighbours
from cardak.ui.shell.language import CONTEXT, LANGUAGES

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
Source, read, ts_file = TOOL["Source"], TOOL["read"], TOOL["ts_file"]
CODES = [code for code in LANGUAGES if code != "en"]
RERUN = "run packaging/translations.py"

#: What `tr` may be given in place of a literal: texts of the campaign data, by the file's name.
FROM_THE_CAMPAIGN = {
    "screen.py": {
        "tonight.title",
        "rank(results)",
        "evening.title",
        "evening.rank",
        "name",
        "person.neighbour.about",
        "person.neighbour.leaning_text",
    },
    "evening_path.py": {"evening.title"},
    "evenings.py": {"evening.title", "own", "campaign().evenings[-1].rank"},
    "game_over.py": {"earned"},
    "lineup.py": {"neighbour.about", "neighbour.leaning_text"},
    "past_games.py": {"known.title"},
    "people.py": {
        "neighbour.name",
        "self.neighbour.short_name",
        "self.neighbour.about",
        "self.neighbour.leaning_text",
    },
    "player_list.py": {"rank(profile.evenings)"},
    "profiles.py": {"rank(profile.evenings)"},
    "story.py": {"line.text"},
    "talk.py": {"line"},
}

#: Calls that show text, and the names that are the same in every language.
SHOWING = re.compile(
    r"Text|Button|Sheet|Switch|Field|Caption|heading|write|say|button|add_button|command|notice"
    r"|plain_notice|addMenu|addAction|set_text|set_caption|setText|setToolTip|setAccessible\w+"
)
PROPER = re.compile(
    r"Çardak|English|Türkçe|Polski|Numba|Nunito|Fusion|Ctrl|Shift|Backspace|Del"
    "|Magic Wormhole|Autobahn|Automat$|Incremental|Twisted"
)


@pytest.fixture(scope="module")
def places():
    return TOOL["collect"](ROOT)


@pytest.fixture(scope="module")
def modules():
    return list(TOOL["modules"](ROOT))


@pytest.mark.parametrize("code", CODES)
def test_every_text_is_translated_with_its_placeholders_and_plurals(places, code):
    book = read(ts_file(ROOT, code))
    faults = {source.text: TOOL["fault"](code, source, book.get(source, [])) for source in places}
    assert {text: fault for text, fault in faults.items() if fault} == {}


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_obsolete_or_marked_unfinished(places, code):
    path = ts_file(ROOT, code)
    assert read(path).keys() - places.keys() == set(), RERUN
    assert not ET.parse(path).findall(".//translation[@type]"), RERUN


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_file_says_what_the_source_file_says(qapp, code):
    path, compiled = ts_file(ROOT, code), QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    for source, forms in read(path).items():
        counts = (1, 2, 5)[: len(forms)] if source.plural else (-1,)
        said = [compiled.translate(CONTEXT, source.text, source.sense, n) for n in counts]
        assert said == forms, RERUN


def test_the_whole_campaign_is_collected(places):
    story = campaign()
    lines = [line for one in story.evenings for line in (*one.before, *one.won, *one.lost)]
    texts = {story.first_rank, *(line.text for line in (*lines, *story.ending))}
    texts.update(text for one in story.evenings for text in (one.title, one.rank))
    for one in neighbours().values():
        texts.update((one.name, one.short_name, one.about, one.leaning_text), *one.talk.values())
    from_data = {one.text for one, files in places.items() if files[-1].endswith(".json")}
    assert from_data == texts


def test_tr_is_given_literals_or_campaign_data(modules):
    unknown = [
        (path.name, ast.unparse(call))
        for path, tree in modules
        for call, source in TOOL["calls"](tree)
        if not source and ast.unparse(call.args[0]) not in FROM_THE_CAMPAIGN.get(path.name, ())
    ]
    assert unknown == []


def bare_words(node, shown=False):
    """Literals that read like a sentence or are handed to a widget, and do not pass `tr`."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
            return
        case ast.Constant(str(text)):
            words = PROPER.sub("", text)
            if re.search(r"[A-Za-z]{2}" if shown else r"^[A-Z][a-z]+([ .!?:…]|$)", words):
                yield text
        case ast.Dict():
            for value in node.values:
                yield from bare_words(value)
        case ast.Call():
            name = ast.unparse(node.func).rpartition(".")[2]
            if name not in ("tr", "tr_n", "print", "cast", "getattr"):
                yield from bare_words(node.func)
                for argument in node.args:
                    yield from bare_words(argument, bool(SHOWING.fullmatch(name)))
            for keyword in node.keywords:
                yield from bare_words(keyword.value)
        case _:
            shown = shown and isinstance(node, ast.JoinedStr | ast.BinOp | ast.IfExp)
            types = getattr(node, "returns", None), getattr(node, "annotation", None)
            for child in ast.iter_child_nodes(node):
                if child not in types:
                    yield from bare_words(child, shown)


def test_no_visible_text_bypasses_tr(modules):
    sample = 'Text(f"{n} tiles"); Text(tr("Stock"), key="left"); names = {1: "First place"}'
    assert list(bare_words(ast.parse(sample))) == [" tiles", "First place"]
    found = [
        (path.name, text)
        for path, tree in modules
        if path.name != "selftest.py"
        for text in bare_words(tree)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "forms", "fault"),
    [
        (Source("{name} wins"), ["Wygrywa {name}"], None),
        (Source("{name} wins"), [], "not translated"),
        (Source("{name} wins"), ["Wygrywa {imię}"], "must hold exactly {name}"),
        (Source("{name} wins"), ["{ Wygrywa {name}"], "must hold exactly {name}"),
        (Source("Take {tile}"), ["Weź {tile:acc}"], None),
        (Source("Take {tile}"), ["Weź {tile:dat}"], "has no case dat, only nom acc gen ins"),
        (Source("&Game"), ["Gra"], "must hold exactly &"),
        (Source("%n games", plural=True), ["%n gra", "%n gry"], "2 forms instead of 3"),
        (Source("%n games", plural=True), ["%n gra", "", "%n gier"], "not translated"),
        (Source("%n games", plural=True), ["gra", "%n gry", "%n gier"], "must hold exactly %n"),
    ],
)
def test_a_faulty_translation_is_named(source, forms, fault):
    assert TOOL["fault"]("pl", source, forms) == fault


def test_new_text_goes_through_a_worksheet_and_old_text_is_dropped(qapp, tmp_path):
    module, sheet = tmp_path / "app/cardak/ui/screen.py", tmp_path / "todo.json"
    module.parent.mkdir(parents=True)
    (tmp_path / "resources").mkdir()
    module.write_text('tr("Open", "door"); tr_n("%n cup", "%n cups", 2); tr("Old")')
    assert TOOL["main"]([str(sheet)], tmp_path) == 1
    blank = dict.fromkeys(CODES, "")
    plural = {"tr": "", "ru": [""] * 3, "pl": [""] * 3}
    assert json.loads(sheet.read_bytes()) == {"Open|door": blank, "%n cups": plural, "Old": blank}

    cups = ["%n kubek", "%n kubki", "%n kubków"]
    filled = {
        "Open|door": dict.fromkeys(CODES, "Açık"),
        "%n cups": {"tr": "%n fincan", "ru": cups, "pl": cups},
        "Old": dict.fromkeys(CODES, "Eski"),
    }
    sheet.write_text(json.dumps(filled))
    assert TOOL["main"]([str(sheet)], tmp_path) == 0
    assert json.loads(sheet.read_bytes()) == {}

    module.write_text('tr("Open", "door"); tr_n("%n cup", "%n cups", 2)')
    assert TOOL["main"]([], tmp_path) == 0
    assert list(read(ts_file(tmp_path, "pl")).values()) == [["Açık"], cups]
    compiled = QTranslator()
    compiled.load(str(ts_file(tmp_path, "pl").with_suffix(".qm")))
    assert compiled.translate(CONTEXT, "%n cups", "", 5) == "%n kubków"
