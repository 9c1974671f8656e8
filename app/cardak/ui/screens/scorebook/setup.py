"""The sheet on which a notebook gets its game, its names and its rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cardak.engine.games import find_game
from cardak.present.games import labels
from cardak.present.house_rules import in_force, summary
from cardak.present.language import tr, tr_n
from cardak.session.names import LONGEST_NAME, is_taken, tidied
from cardak.session.scorebook import Scorebook
from cardak.storage.records import now
from cardak.ui.games.registry import games_with_score_form, score_form_of
from cardak.ui.screens.scorebook.words import names_of
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder
from cardak.ui.theme import BOLD, CORAL, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import BoxLayout, column, row
from cardak.ui.widgets.sheet import Sheet

_MOST_PLAYERS = 4


def rules_text(book: Scorebook, letters: int) -> str:
    """The length, and as many of the house rules as so many letters allow."""
    length = score_form_of(book.game_name).length_text(_length(book))
    return f"{length} · {_house_rules(book, letters - len(length))}"


def _length(book: Scorebook) -> int:
    planned = book.game.deals_planned(book.rules, len(book.names))
    length: int | None = getattr(book.rules, score_form_of(book.game_name).LENGTH)
    return (planned or 0) if length is None else length


def _house_rules(book: Scorebook, letters: int) -> str:
    length = score_form_of(book.game_name).LENGTH
    options = {key: value for key, value in book.options.items() if key != length}
    return summary(book.game_name, options, lambda line: len(line) <= letters)


class NotebookSetupSheet(Sheet):
    """Starts from the names and rules of `book`. `keep` is given a notebook with no entries."""

    def __init__(
        self,
        navigator: Navigator,
        book: Scorebook | None,
        keep: Callable[[Scorebook], object],
        *,
        new: bool,
    ) -> None:
        super().__init__(tr("New notebook") if new else tr("Names and rules"), width=1120)
        self._navigator, self._keep, self._book = navigator, keep, None if new else book
        games = games_with_score_form()
        self._game = book.game_name if book else games[0]
        #: What has been chosen for each game so far.
        self._options = {game: dict[str, Any]() for game in games}
        self._players = {game: score_form_of(game).USUAL_PLAYERS for game in games}
        if book:
            self._options[self._game] = {
                **book.options,
                score_form_of(self._game).LENGTH: _length(book),
            }
            self._players[self._game] = len(book.names)
        given = dict(enumerate(book.names if book else [navigator.context.profile.name]))
        self.names = [self._field(player, given.get(player, "")) for player in range(_MOST_PLAYERS)]
        self._counts, self._lengths = Holder(), Holder()
        self.remark = Text("", 16, wrap=True, height=48)
        self._rules = Text("", 16, colour=MUTED, wrap=True, height=50)
        rules = row(Button(tr("Change the rules…"), self._edit_rules, size=17, height=48))
        rules.add(self._rules, stretch=1)
        if new:
            game = Choice(tr("Game"), {one: labels(one).title for one in games}, self._game)
            game.chosen.connect(self._choose_game)
            self.add(_line(tr("Game"), game), _line(tr("Players"), self._counts))
        self.add(
            column(_line(tr("Names"), row(*self.names, gap=6)), _line("", self.remark), gap=2),
            _line(tr("Length"), self._lengths),
            _line(tr("House rules"), rules),
        )
        self.add_button(tr("Cancel"))
        self.add_button(
            tr("Start") if new else tr("Save"), self._submit, primary=True, closes=False
        )
        self._choose_game(self._game)

    @property
    def _count(self) -> int:
        return self._players[self._game]

    def take_focus(self) -> None:
        blank = (field for field in self.names[: self._count] if not field.text())
        next(blank, self.names[0]).setFocus()

    def confirm(self) -> None:
        """Moves on to the next empty name, or else submits."""
        fields = self.names[: self._count]
        typing = next((n for n, field in enumerate(fields) if field.hasFocus()), len(fields))
        if blank := next((field for field in fields[typing + 1 :] if not field.text()), None):
            blank.setFocus()
        else:
            super().confirm()

    def _field(self, player: int, name: str) -> Field:
        field = Field(tr("Player {number}", number=player + 1), name)
        field.setMaxLength(LONGEST_NAME)
        field.textChanged.connect(self._follow)
        return field

    def _choose_game(self, game: str) -> None:
        self._game = game
        counts = {n: tr_n("%n player", "%n players", n) for n in find_game(game).seat_counts}
        if len(counts) > 1:
            choice = Choice(tr("Players"), counts, self._count)
            choice.chosen.connect(self._choose_count)
            self._counts.hold(choice)
        else:
            self._counts.hold(Text(counts[self._count], 17, BOLD, height=48))
        self._choose_count(self._count)

    def _choose_count(self, count: int) -> None:
        self._players[self._game] = count
        for player, field in enumerate(self.names):
            field.setHidden(player >= count)
        own, options = score_form_of(self._game), self._options[self._game]
        offered = list(own.lengths(count))
        if self._book:
            offered.append(_length(self._book))
        if own.LENGTH in in_force(self._game, options, count):
            offered.append(options[own.LENGTH])
        length = options[own.LENGTH] if options.get(own.LENGTH) in offered else offered[0]
        lengths = {one: own.length_text(one) for one in sorted(offered)}
        self.length = Choice(tr("Length"), lengths, length)
        self.length.chosen.connect(partial(options.__setitem__, own.LENGTH))
        self._lengths.hold(self.length)
        self._follow()

    def _chosen(self) -> Scorebook:
        names = (tidied(one.text()) or one.placeholderText() for one in self.names[: self._count])
        options = in_force(self._game, self._options[self._game], self._count)
        options[score_form_of(self._game).LENGTH] = self.length.value
        return Scorebook(self._game, options, tuple(names), now())

    def _twice(self) -> Field | None:
        names = self._chosen().names
        return next(
            (self.names[n] for n, one in enumerate(names) if is_taken(one, names[:n])), None
        )

    def _follow(self) -> None:
        book, twice = self._chosen(), self._twice()
        text = tr("In the order of play. The first name starts the first deal.")
        if len(book.teams) < len(book.names):
            teams = " / ".join(names_of(book, team) for team in book.teams)
            text += " " + tr("Teams: {teams}.", teams=teams)
        self.remark.setText(tr("Another player has this name.") if twice else text)
        self.remark.set_colour(CORAL if twice else MUTED)
        for field in self.names:
            field.setAccessibleDescription(self.remark.text() if field is twice else text)
        self._rules.setText(_house_rules(book, letters=120))

    def _edit_rules(self) -> None:
        from cardak.ui.forms.rules.editor import RulesSheet

        def take(options: dict[str, Any]) -> None:
            self._options[self._game] = options
            self._choose_count(self._count)

        options = self._options[self._game]
        self._navigator.stack.open(
            RulesSheet(self._navigator, self._game, options, self._count, take)
        )

    def _submit(self) -> None:
        if twice := self._twice():
            twice.setFocus()
            twice.selectAll()
            return
        self.closing(partial(self._keep, self._chosen()))()


def _line(title: str, answer: QWidget | BoxLayout) -> BoxLayout:
    line = row(Text(title, 18, BOLD, wrap=True, width=170))
    line.add(answer, stretch=1)
    return line
