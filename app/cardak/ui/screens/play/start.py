"""Sets up, starts, replaces and resumes games against the computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cardak.bots.games import has_master
from cardak.present.games import labels
from cardak.present.house_rules import changes, with_changes
from cardak.present.language import tr
from cardak.present.progress import progress_text
from cardak.storage.records import SavedGame
from cardak.ui.forms.setup import SetupSheet
from cardak.ui.games.common.setup import valid_choices
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.play.game_over import SoloMode
from cardak.ui.screens.play.tournament_lobby import TournamentLobby
from cardak.ui.screens.play.tutor import TutorMode
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import replace_question
from cardak.ui.shell.stack import Screen
from cardak.ui.table.controller import TableController
from cardak.ui.table.graded import TutoredGame
from cardak.ui.table.solo import SoloGame
from cardak.ui.widgets.controls import Switch


def show_setup(navigator: Navigator, game: str) -> None:
    setup, remembered = GAME_UI[game].setup(), navigator.context.profile.choices.get(game, {})
    context = navigator.context
    tutor = Switch(tr("Tutor: stop me at a mistake"), game in context.profile.tutored)
    about = tr("The Master shows why, and lets you take it back. The game counts in no statistics.")
    tutor.setToolTip(about)
    tutor.setAccessibleDescription(about)

    def begin(choices: dict[str, Any]) -> None:
        others = tuple(one for one in context.profile.tutored if one != game)
        context.change_profile(tutored=(*others, game) if tutor.isChecked() else others)
        quick_game(navigator, game, choices)

    sheet = SetupSheet(navigator, labels(game).title, setup, remembered, begin)
    sheet.game_name = game
    if has_master(game):
        sheet.buttons.insertWidget(0, tutor)
    navigator.stack.open(sheet)


def quick_game(navigator: Navigator, game: str, choices: dict[str, Any] | None = None) -> None:
    """Starts a game with these choices, or with the last ones."""
    context, setup = navigator.context, GAME_UI[game].setup()
    choices = valid_choices(setup, choices or context.profile.choices.get(game, {}))
    context.remember_choices(game, choices)
    new, tutored = partial(setup.game_for, choices, context.name), game in context.profile.tutored
    start(navigator, lambda seed: replace(new(seed), tutored=tutored))


def another_game(navigator: Navigator, game: str, rules: object) -> None:
    last = {**GAME_UI[game].setup().USUAL, **navigator.context.profile.choices.get(game, {})}
    quick_game(navigator, game, with_changes(game, last, changes(game, rules)))


def start(navigator: Navigator, new: Callable[[int | None], SavedGame]) -> None:
    context = navigator.context
    game = new(context.next_seed)
    old = context.saved(game.place)

    def begin() -> None:
        context.next_seed = None
        if old:
            context.abandon(old)
        sit_down(navigator, game, new=True)

    if old:
        go_on = partial(resume, navigator, game.place)
        navigator.stack.open(replace_question(progress_text(old), begin, go_on))
    else:
        begin()
    navigator.show_file_problems()


def resume(navigator: Navigator, place: str) -> None:
    if game := navigator.context.saved(place):
        sit_down(navigator, game)
    navigator.show_file_problems()


def sit_down(navigator: Navigator, game: SavedGame, *, new: bool = False) -> TableController:
    tutored = game.tutored and has_master(game.match.game.name)
    solo = (TutoredGame if tutored else SoloGame)(navigator.context, game)
    mode = TutorMode(navigator, solo) if isinstance(solo, TutoredGame) else SoloMode(navigator)

    def screen() -> Screen:
        if solo.lobby:
            return TournamentLobby(navigator, solo, solo.lobby)
        return GAME_UI[game.match.game.name].table()(navigator, solo.controller, mode)

    def show(*, announce: bool = True) -> None:
        navigator.stack.show_screen(screen)
        if announce and not solo.lobby:
            solo.announce_deal()

    solo.on_replaced = show
    show(announce=new)
    return solo.controller
