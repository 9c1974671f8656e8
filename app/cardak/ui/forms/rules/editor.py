"""The one editor of house rules, for every game."""

from collections.abc import Callable
from typing import Any

from cardak.present.games import labels
from cardak.present.house_rules import changes, house_rules, in_force, with_changes
from cardak.present.language import tr, tr_n
from cardak.present.options import OptionValues
from cardak.ui.forms.rules.presets import Presets
from cardak.ui.games.registry import GAME_UI
from cardak.ui.models.rules import RulesModel
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import BOLD, GOLD, MUTED
from cardak.ui.views.rules import RulesView
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Fixed, Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet

_WIDTH, _HEIGHT = 1280, 680


class RulesSheet(Sheet):
    """Edits the house rules among `options`, for so many `seats` if that is known.

    `done` gets the same options with the new house rules, of which only those are named that
    differ from the default and have an effect. Whatever is no house rule passes through.
    """

    def __init__(
        self,
        navigator: Navigator,
        game: str,
        options: OptionValues,
        seats: int | None,
        done: Callable[[dict[str, Any]], object],
    ) -> None:
        super().__init__(f"{tr('House rules')} · {labels(game).title}", width=_WIDTH)
        own = house_rules(game)
        self.model = RulesModel(
            own.options(), changes(game, options), lambda chosen: own.idle(chosen, seats)
        )
        self.view = RulesView(self.model, tallest=_HEIGHT)
        self.presets = Presets(navigator, game, self.model)
        self.details = [make(self.model) for make in GAME_UI[game].table().rule_details.values()]
        both = row(gap=18)
        both.add(self.presets, stretch=2)
        both.add(column(self.view, *self.details, STRETCH, gap=6), stretch=5)
        # Its size is fixed, so that the sheet stays where it is when a sentence comes or goes.
        body = Fixed(_WIDTH, _HEIGHT)
        body.setLayout(both)
        self.add(body)
        self._defaults = Button(tr("Back to the defaults"), self._reset)
        self._count = Text("", 18, BOLD)
        self.buttons.insertWidget(0, self._defaults)
        self.buttons.insertLayout(1, row(self._count, margins=(10, 0)))

        def finish() -> None:
            done(with_changes(game, options, in_force(game, self.model.chosen, seats)))

        self.add_button(tr("Cancel"))
        self.add_button(tr("Done"), finish, primary=True)
        self.model.changed.connect(self._show_count)
        self._show_count()

    def take_focus(self) -> None:
        self.view.setFocus()

    def _reset(self) -> None:
        self.take_focus()
        self.model.choose({})

    def _show_count(self) -> None:
        count = len(self.model.chosen)
        differ = tr_n(
            "%n rule differs from the default.", "%n rules differ from the default.", count
        )
        self._count.setText(differ if count else tr("These are the default rules."))
        self._count.set_colour(GOLD if count else MUTED)
        self._defaults.setEnabled(bool(count))
