"""The real window, playing one kind of game by itself until it is killed.

It goes on from what it finds on the disk, and sends each game's id and its number of moves down a
pipe. Importing this module loads the window's code, so a process forked from here starts quickly.
"""

import importlib
import pkgutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton

import cardak.ui
from cardak.session.campaign import campaign
from cardak.session.league.evenings import drawn_season
from cardak.session.league.season import EVENINGS
from cardak.session.opponents import evening_match
from cardak.session.protocol.messages import Stage
from cardak.storage.folders import Folders
from cardak.storage.notebooks import read_notebook
from cardak.storage.places import EVENING, LEAGUE, TOURNAMENT
from cardak.storage.records import SavedGame
from cardak.ui.app import application
from cardak.ui.games.registry import GAME_UI
from cardak.ui.router import Router
from cardak.ui.screens.friends import page as friends_page
from cardak.ui.screens.league import screen as league
from cardak.ui.screens.league.other_tables import OtherTables
from cardak.ui.screens.lessons import newcomer
from cardak.ui.screens.scorebook import page as book_page
from cardak.ui.shell import bot_process as bot_process
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.garbage_collector import GarbageCollector
from cardak.ui.shell.language import use_language
from cardak.ui.shell.window import Window
from tests.ui.screens.friends.friend import Friend

for module in pkgutil.walk_packages(cardak.ui.__path__, "cardak.ui."):
    importlib.import_module(module.name)

SAMPLE_BOOK = Path(__file__).parents[1] / "samples" / "v1" / "notebook-okey.json"
_ENTRIES_A_BOOK = 30


def moves_in(match):
    return sum(len(one.deal.moves) for one in match.rounds)


class Alone:
    """Plays whatever is saved in one place, and a new game when there is none."""

    def __init__(self, me, place, game=None, **choices):
        self.me, self.context, self.navigator = me, me.window.context, me.window.navigator
        self.place, self.game, self.choices = place, game or place, choices

    def start(self):
        self.navigator.sit_down(self.context.saved(self.place) or self.new())

    def new(self):
        setup = GAME_UI[self.game].setup()
        choices = {**setup.USUAL, **setup.SHORTEST, **self.choices}
        easy = {key: "easy" for key in choices if "level" in key}
        return setup.game_for(choices | easy, "Ayşe", None)

    def progress(self):
        controller = getattr(self.me.screen, "controller", None)
        return controller and (controller.id, moves_in(controller.match))

    def step(self):
        me, controller = self.me, self.me.screen.controller
        if not self.context.saved(self.place):
            me.window.stack.clear()
            self.start()
        elif me.window.stack.sheets:
            me.top.confirm()
        elif not me.at_table:
            if any(one.text() == "Ready" for one in me.screen.findChildren(QAbstractButton)):
                me.screen._first.click()
        elif controller.deal_over:
            me.screen.endings.go_on()
        elif controller.me in controller.to_move:
            assert me.screen.player.play(me.advice("easy"))


class Evenings(Alone):
    def start(self):
        self.context.saved(EVENING)
        self.context.save_queue.wait()
        filed = len(list(self.context.folder.games.glob("*.json")))
        tries = sum(best.tries for best in self.context.profile.evenings.values())
        assert tries == filed, "a finished evening must count exactly once"
        super().start()

    def new(self):
        evening = campaign().evenings[0]
        return SavedGame(evening_match(evening, "Ayşe"), evening=evening.key)


class League(Alone):
    """Plays seasons of Gin, with the neighbours' tables."""

    def start(self):
        context, game = self.context, self.game
        context.saved(self.place)
        context.save_queue.wait()
        career = context.profile.league
        season = career.seasons.get(game)
        counted = (season.number - 1) * EVENINGS + season.played if season else 0
        filed = len(list(context.folder.games.glob("*.json")))
        assert counted == filed, "a finished evening must count exactly once"
        if season is None or season.over:
            season = drawn_season(game, season.number + 1 if season else 1, 0, "1")
            context.change_profile(league=career.with_season(game, season))
        OtherTables.of(context).catch_up(game)
        self.me.wait(lambda: (now := context.profile.league.seasons[game]).due or now.over)
        if context.profile.league.seasons[game].over:
            self.start()
        else:
            league.sit_down(self.navigator, game)


class WithFriends:
    def __init__(self, me, *, hosted):
        self.me, self.hosted = me, hosted

    def start(self):
        me = self.me
        me.window.navigator.show_friends()
        if saved := me.screen._saved[not self.hosted]:
            me.screen._resume(saved)
        elif self.hosted:
            me.host("gin")
            me.fill()
            me.press("Ready")
        else:
            me.set_table("okey")

    def progress(self):
        multiplayer = self.me.multiplayer
        if multiplayer and multiplayer.host.stage is not Stage.LOBBY:
            match = multiplayer.host.schedule.tables[0].match
            return match and (match.seed, moves_in(match))
        return None

    def step(self):
        if not self.me.step():
            self.start()


class Notebook:
    """Writes deals and strikes them out, so that no game ends before its page is long."""

    def __init__(self, me):
        self.me, self.books = me, me.window.context.folder.notebooks.books
        self.sample, self.key = read_notebook(SAMPLE_BOOK), None

    def start(self):
        navigator = self.me.window.navigator
        navigator.show_notebooks()
        short = (key for key, book in self.books.items() if len(book.entries) < _ENTRIES_A_BOOK)
        self.key = next(short, f"{len(self.books):016x}")
        if self.key not in self.books:
            book_page._keep(navigator.context, self.key, replace(self.sample, entries=()))
        book_page.open_book(navigator, self.key, navigator.show_home)

    def progress(self):
        return self.key in self.books and (self.key, len(self.books[self.key].entries))

    def step(self):
        book = self.books[self.key]
        if len(book.entries) == _ENTRIES_A_BOOK:
            self.start()
        else:
            entries = (*book.entries, self.sample.entries[0]._replace(struck=True))
            self.me.screen._replace(replace(book, entries=entries), 0)


KINDS = {
    "evening": partial(Evenings, place=EVENING),
    **{game: partial(Alone, place=game) for game in GAME_UI},
    "pineapple": partial(Alone, place="pineapple", **{"buy in": 0}),
    "cash": partial(Alone, place="pineapple", games=3),
    "tournament": partial(Alone, place=TOURNAMENT, game="pineapple", kind="tournament"),
    "league": partial(League, place=LEAGUE["gin"], game="gin"),
    "one computer": partial(WithFriends, hosted=False),
    "hosted": partial(WithFriends, hosted=True),
    "notebook": Notebook,
}


def open_player(kind, home, *, bots_process=False):
    """A window on these files, and what plays this kind of game in it."""
    if not bots_process:
        # The window then thinks for the bots, which spares the start of their process.
        bot_process._MOST_DEATHS = 0
    friends_page.USUAL_PORT, newcomer.should_offer_lesson = 0, lambda context, game: False
    application()
    use_language("en")
    context = AppContext(Folders.under(home))
    context.skip_pauses = context.loopback_only = True
    context.change_settings(animation="none", sound=False, window=(0, 0, 1024, 640))
    window = Window(Router(context))
    GarbageCollector(window)
    window.show()
    return KINDS[kind](Friend(None, window))


def play(kind, home, pipe, bots_process):
    player = open_player(kind, home, bots_process=bots_process)
    context, told = player.me.window.context, None
    put = context.save_queue.put

    def tell():
        nonlocal told
        assert not context.troubles, "a file was found damaged"
        if (now := player.progress()) and now != told:
            pipe.send(told := now)

    def put_at_a_persons_pace(*writes, **more):
        """Hurried players outrun any disk. At a real pace one move is written before the next."""
        context.save_queue.wait()
        tell()
        return put(*writes, **more)

    context.save_queue.put = put_at_a_persons_pace
    player.start()
    while True:
        player.me.wait(lambda: True)
        tell()
        player.step()
