"""The four languages in the real window, and whether their words fit at its smallest size."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QHeaderView, QLabel

from cardak.bots.players import choose
from cardak.engine import games as engine_games
from cardak.present import games as present_games
from cardak.present.grammar import inflect
from cardak.present.language import tr, tr_n
from cardak.session.campaign import Best, campaign, neighbours
from cardak.storage.records import SavedGame
from cardak.ui.art import brush
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.campaign.evenings import after as after_evening
from cardak.ui.screens.campaign.evenings import show_ending
from cardak.ui.screens.review import analyser
from cardak.ui.shell import background_task as task
from cardak.ui.shell.language import LANGUAGES
from cardak.ui.theme import pixel_font
from cardak.ui.views.banner import BannerLine
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.keys import key_name
from tests.storage.games import archive, saved, store_ratings
from tests.ui.games.adapters import adapter
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.person import Person
from tests.ui.screens.analysis.worker import Worker
from tests.ui.screens.league.tour import league_tour
from tests.ui.screens.review.stand_in import StandIn

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
CODES = [code for code in LANGUAGES if code != "en"]

#: Painted text may shrink to this share of its size.
LEGIBLE = 0.8


@cache
def sources():
    return TOOL["collect"](ROOT)


def book(code):
    return TOOL["read"](TOOL["ts_file"](ROOT, code))


def system_speaks(monkeypatch, *tags):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda self: list(tags))


@pytest.mark.parametrize(
    ("tags", "title"),
    [
        (["tr-TR"], "Yaz akşamları"),
        (["ru-Cyrl-RU", "en-US"], "Летние вечера"),
        (["de-DE", "pl-PL", "ru"], "Letnie wieczory"),
        (["ja-JP"], "Summer evenings"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_is_used(
    qtbot, launch, monkeypatch, tags, title
):
    system_speaks(monkeypatch, *tags)
    assert title in Person(qtbot, launch(language="system")).reads()


def test_a_chosen_language_overrules_the_systems(qtbot, launch, monkeypatch):
    system_speaks(monkeypatch, "tr-TR")
    assert "Letnie wieczory" in Person(qtbot, launch(language="pl")).reads()


def test_switching_in_mid_game_keeps_the_game_and_the_rack(qtbot, window):
    me = OkeyHands(qtbot, window)
    window.context.next_seed = 7
    window.navigator.quick_game("okey", {"level": "easy", "deals": 1})
    me.wait_for_turn()
    first = next(n for n, held in enumerate(me.screen.own.rack.slots) if held)
    gap = max(n for n, held in enumerate(me.screen.own.rack.slots) if not held)
    dealt = me.rack
    me.drag(me.slot(first), me.slot(gap))
    view, rack = me.screen.view, me.rack
    assert rack != dealt
    for name, done, notebook, menu, turn in [
        ("Türkçe", "Tamam", "Yazboz", "&Masa", "Sıra sende"),
        ("Русский", "Готово", "Блокнот", "&Стол", "Ваш ход"),
        ("Polski", "Gotowe", "Notes", "&Stół", "Twój ruch"),
        ("English", "Done", "Notebook", "&Table", "Your turn"),
    ]:
        me.keys("Ctrl+,")
        me.press(name)
        me.press(done)
        assert notebook in me.reads()
        assert menu in [action.text() for action in window.menuBar().actions()]
        assert me.screen.prompt.text.startswith(turn)
        assert (me.screen.view, me.rack) == (view, rack)
    me.keys("D")
    assert me.moves[-1] == "draw"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1 tile, 2 tiles, 5 tiles, 12 tiles, 21 tiles, 22 tiles"),
        ("tr", "1 taş, 2 taş, 5 taş, 12 taş, 21 taş, 22 taş"),
        ("ru", "1 фишка, 2 фишки, 5 фишек, 12 фишек, 21 фишка, 22 фишки"),
        ("pl", "1 kostka, 2 kostki, 5 kostek, 12 kostek, 21 kostek, 22 kostki"),
    ],
)
def test_each_language_counts_in_its_own_way(launch, code, expected):
    window = launch(language=code)
    counted = [tr_n("%n tile", "%n tiles", count) for count in (1, 2, 5, 12, 21, 22)]
    assert ", ".join(counted) == expected
    window.navigator.sit_down(SavedGame(position("okey", "turn")))
    table = window.stack.current
    assert (
        table.views.plates[table.controller.me]
        .accessibleDescription()
        .startswith(tuple(counted[-2:]))
    )


def test_the_typeface_has_every_letter(window):
    texts = [form for code in CODES for forms in book(code).values() for form in forms]
    letters = sorted(set("".join([*texts, *LANGUAGES.values()])))
    assert {"İ", "ё", "ł"} <= set(letters)
    for italic in (False, True):
        face = QRawFont.fromFont(pixel_font(14, italic=italic))
        assert [letter for letter in letters if not face.supportsCharacter(ord(letter))] == []


@cache
def position(game, moment):
    """A short game, played by Easy until the player's third "turn", or to its "end"."""
    setup = GAME_UI[game].setup()
    levels = {key: "easy" for key in setup.USUAL if "level" in key}
    choices = {**setup.USUAL, **setup.SHORTEST, **levels, **adapter(game).CROWDED}
    match, turns = setup.game_for(choices, "Ayşe", 3).match, 0
    while not match.over:
        if match.deal_over:
            match = match.next_deal()
        player = match.to_move[0]
        turns += player == 0
        if moment == "turn" and turns == 3:
            break
        view, seed = match.view(player), match.bot_seed(player)
        match = match.play(player, choose(game, "easy", view, match.standings, seed))
    return match


def side_pages(screen, name):
    for page in screen.side_panel.pages:
        screen.side_panel.open(page)
        yield f"{name} {page}"
    screen.side_panel.shut()


def tour(window):
    """Walks through the screens and sheets, and yields a name at each."""
    navigator, stack, context = window.navigator, window.stack, window.context

    def sheet(name, turned=()):
        """The open sheet, with each value of the choices that have these names."""
        QApplication.processEvents()
        top = stack.sheets[-1]
        yield name
        for title in turned:
            for choice in top.findChildren(Choice):
                if choice.accessibleName() == title:
                    for number, button in enumerate(choice.findChildren(QAbstractButton)[1:], 1):
                        button.click()
                        yield f"{name} {number}"
                    break
        top.dismiss()

    def command(key):
        actions = stack.current.commands()
        next(action for action in actions if action.shortcut().toString() == key).trigger()

    yield "home"
    navigator.show_statistics()
    yield "no statistics"
    for number, game in enumerate(GAME_UI):
        archive(context.folder, saved(number, position(game, "end")))
    for show in (navigator.show_statistics, navigator.show_past_games, navigator.show_profiles):
        show()
        yield show.__name__
    store_ratings(context.folder, 5)
    navigator.show_rating()
    yield "rating"
    navigator.show_settings()
    yield from sheet("settings")
    for game in GAME_UI:
        navigator.set_up(game)
        yield from sheet(f"{game} set-up", [tr("Page")])
        navigator.sit_down(SavedGame(position(game, "turn")))
        yield f"{game} table"
        yield from side_pages(stack.current, game)
        navigator.sit_down(SavedGame(position(game, "end")))
        yield from sheet(f"{game} showdown")
        command("=")
        yield from sheet(f"{game} sums")
        for key in adapter(game).SHEET_KEYS:
            command(key)
            yield from sheet(f"{game} {key}")
        stack.current.endings.show_end_of_game()
        yield from sheet(f"{game} places")
        navigator.show_review(saved(list(GAME_UI).index(game), position(game, "end")), own=True)
        review = stack.current
        yield f"{game} analysis"
        Person(None, window).wait(lambda review=review: not review.analyser.busy)
        for _ in range(4):
            review.jump(1, mistakes=False)
            yield f"{game} review"
        context.analysis_process = worker = Worker(context)
        review.open_board()
        worker.answer()
        yield f"{game} analysis board"
        stack.current.clear()
        yield f"{game} empty board"
        stack.current.state.back()
        stack.current.try_again()
        yield f"{game} practice"
    navigator.show_statistics()
    stack.current.page.set_value("records")
    yield "records page"
    setup = GAME_UI["pineapple"].setup()
    navigator.sit_down(setup.game_for({**setup.USUAL, "kind": "tournament", "entrants": 18}, "", 1))
    yield "tournament"
    evenings = campaign().evenings
    context.change_profile(evenings={evening.key: Best(1, -101) for evening in evenings[:4]})
    navigator.show_home()
    yield "home later"
    for number, evening in enumerate(evenings):
        navigator.show_campaign(number)
        yield evening.key
        navigator.visit_evening(evening)
        yield f"{evening.key} before"
        after_evening(navigator, evening, won=True)
        yield f"{evening.key} won"
    show_ending(navigator)
    yield "ending"
    yield from league_tour(Person(None, window))


@pytest.fixture
def squeezed(monkeypatch):
    """Collects the painted texts that had to shrink beyond what is legible."""
    found, full, fits = set(), {}, brush._fits

    def watch(rect, text, font, flags, wrap):
        size, fitting = font.pixelSize(), fits(rect, text, font, flags, wrap)
        usual = full[text] = max(size, full.get(text, 0))
        if fitting:
            del full[text]
        elif size - 1 < usual * LEGIBLE:
            found.add(text)
        return fitting

    monkeypatch.setattr(brush, "_fits", watch)
    return found


def clipped(top):
    """The labels and column headings that have less room than their text needs."""
    for label in top.findChildren(QLabel):
        if label.isVisible() and label.text():
            flags = Qt.TextFlag.TextWordWrap.value if label.wordWrap() else 0
            needed = label.fontMetrics().boundingRect(label.rect(), flags, label.text())
            shown = label.visibleRegion().boundingRect()
            if needed.width() > shown.width() + 2 or needed.height() > shown.height() + 2:
                yield label.text()
    for header in top.findChildren(QHeaderView):
        if header.isVisible() and header.orientation() == Qt.Orientation.Horizontal:
            for section in range(header.count()):
                text = header.model().headerData(section, header.orientation())
                if header.fontMetrics().horizontalAdvance(text) > header.sectionSize(section):
                    yield text


@pytest.mark.parametrize("code", CODES)
def test_every_screen_holds_its_words(qtbot, launch, monkeypatch, squeezed, code):
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    person, faults = Person(qtbot, launch(language=code)), []
    for name in tour(person.window):
        for _ in range(3):
            QApplication.processEvents()
        faults += [
            (name, text) for text in (*clipped(person.window.stack.side or person.top), *squeezed)
        ]
        squeezed.clear()
    assert faults == []


@pytest.mark.parametrize("screen", ["home", "lessons"])
def test_twelve_games_are_reached_page_by_page(qtbot, launch, monkeypatch, screen):
    for number in range(12 - len(GAME_UI)):
        for table in (GAME_UI, present_games._GAMES, engine_games._LOADERS):
            monkeypatch.setitem(table, f"another_{number}", table["gin"])
    person, counts = Person(qtbot, launch()), []
    getattr(person.window.navigator, f"show_{screen}")()
    expected = [6, 6, 6] if screen == "home" else [4, 4, 4, 4]
    pages = []
    for _ in expected:
        for _ in range(3):
            QApplication.processEvents()
        buttons = [one for one in person.top.findChildren(QAbstractButton) if one.isVisible()]
        assert all(one.visibleRegion().boundingRect() == one.rect() for one in buttons)
        assert list(clipped(person.top)) == []
        counts.append(sum(one.text() in ("Quick game", "Start the lesson") for one in buttons))
        labels = person.top.findChildren(QLabel)
        pages.append(any(one.text() == "101 Okey" and one.isVisible() for one in labels))
        person.press("More games")
    assert counts == expected
    assert pages == [True, *[False] * (len(expected) - 2), True]


@pytest.mark.parametrize("code", LANGUAGES)
def test_six_games_fit_wherever_games_are_listed(qtbot, launch, monkeypatch, squeezed, code):
    for number, game in enumerate(list(GAME_UI)[: 6 - len(GAME_UI)]):
        for table in (GAME_UI, present_games._GAMES, engine_games._LOADERS):
            monkeypatch.setitem(table, f"another_{number}", table[game])
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)
    person, faults = Person(qtbot, launch(language=code)), []
    navigator, stack = person.window.navigator, person.window.stack
    assert len(person.screen.game_buttons) == 6
    for game in engine_games.GAMES:
        navigator.sit_down(SavedGame(position(game, "turn")))
    shows = "home", "lessons", "rule_book", "friends", "statistics", "past_games", "notebooks"
    for name in shows:
        getattr(navigator, f"show_{name}")()
        if name == "home":
            person.screen._read_saved_games()
        for _ in range(3):
            QApplication.processEvents()
        buttons = (one for one in person.top.findChildren(QAbstractButton) if one.isVisible())
        cut = [one.text() for one in buttons if one.visibleRegion().boundingRect() != one.rect()]
        # The page of the rule book scrolls.
        labels = () if name == "rule_book" else clipped(person.top)
        faults += [(name, text) for text in (*labels, *squeezed, *cut)]
        squeezed.clear()
        for sheet in list(stack.sheets):
            sheet.dismiss()
    assert faults == []


def hint_sources(game):
    """The texts in the functions of a game's words that have "hint" in their names."""
    tree = ast.parse((ROOT / "app/cardak/present" / game / "words.py").read_bytes())
    functions = (node for node in tree.body if "hint" in getattr(node, "name", ""))
    return {source for node in functions for _, source in TOOL["calls"](node)}


@pytest.mark.parametrize("code", CODES)
def test_talk_hints_and_prompts_fit_their_places(launch, squeezed, code):
    window = launch(language=code)
    longest = {
        "name": tr("Turgut Dede"),
        "tile": max(tr("red {number}", number=13), tr("blue {number}", number=13), key=len),
        "card": tr("{rank} of hearts", rank=tr("king")),
    }
    places, translations = sources(), book(code)
    talk = [line for one in neighbours().values() for lines in one.talk.values() for line in lines]

    others = [BannerLine(tr("Or:"), [tr("draw from the stock")], tr("too close to call"))] * 2

    def fact(field):
        return inflect(code, longest.get(field[1], "101"), field[2] or "nom")

    def sentences(file, within=places):
        for source, files in places.items():
            if source in within and any(one.endswith(file) for one in files):
                for form in translations.get(source, ()):
                    yield re.sub(r"{(\w+):?(\w*)}|%n", fact, form)

    for game in GAME_UI:
        window.navigator.sit_down(SavedGame(position(game, "turn")))
        table = window.stack.current
        hints = set(sentences(f"{game}/words.py", within=hint_sources(game)))
        for text in sentences(f"{game}/words.py"):
            if text in hints:
                table.hint_panel.banner.say(text, "turgut", others)
                table.hint_panel.banner.grab()
            else:
                table.note.say(text, portrait="turgut")
                table.note.grab()
        for text in sentences(f"{game}/controls.py"):
            table.prompt.say(text, urgent=True)
            table.prompt.grab()
        for bubble in {one.width(): one for one in table.talk.bubbles.values()}.values():
            for line in talk:
                bubble.say(tr(line))
                bubble.grab()
    assert squeezed == set()


def test_keys_keep_the_names_that_are_printed_on_them(launch):
    launch(language="tr")
    assert [key_name(keys) for keys in ("ctrl+shift+h", "esc")] == ["Ctrl+Shift+H", "Esc"]
