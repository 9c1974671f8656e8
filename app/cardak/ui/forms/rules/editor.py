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
from cardak.ui.widgets.buttons import Button, Choice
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
        groups = self.model.groups
        self.model.show_group(groups[0])
        self.tabs = Choice(tr("Groups of rules"), {group: group for group in groups}, groups[0])
        self.tabs.chosen.connect(self._choose_group)
        self.view = RulesView(self.model, tallest=_HEIGHT)
        self.presets = Presets(navigator, game, self.model)
        makers = GAME_UI[game].table().rule_details
        self.details = {key: make(self.model) for key, make in makers.items()}
        both = row(gap=18)
        both.add(self.presets, stretch=2)
        both.add(column(self.tabs, self.view, *self.details.values(), STRETCH, gap=6), stretch=5)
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
        self.model.modelReset.connect(self._show_group)
        self._show_count()
        self._show_group()
        if len(groups) == 1:
            self.tabs.hide()

    def take_focus(self) -> None:
        self.view.setFocus()

    def _reset(self) -> None:
        self.take_focus()
        self.model.choose({})

    def _choose_group(self, group: str) -> None:
        if group != self.model.group:
            self.model.show_group(group)
            self.view.setCurrentIndex(self.model.index(0))

    def _show_group(self) -> None:
        self.tabs.set_value(self.model.group)
        for key, detail in self.details.items():
            detail.setVisible(key in self.model.keys_in(self.model.group))

    def _show_count(self) -> None:
        count = len(self.model.chosen)
        self._count.setText(_count_text(count))
        self._count.set_colour(GOLD if count else MUTED)
        self._defaults.setEnabled(bool(count))
        for group in self.model.groups:
            own, tab = (
                len(self.model.keys_in(group) & set(self.model.chosen)),
                self.tabs.button(group),
            )
            tab.setText(f"{group} ({own})" if own else group)
            tab.setAccessibleDescription(_count_text(own))


def _count_text(count: int) -> str:
    differ = tr_n("%n rule differs from the default.", "%n rules differ from the default.", count)
    return differ if count else tr("These are the default rules.")
