"""Classic Okey in the notebook for a real table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardak.engine.classic_okey.scorer import Ending, lacks_colour
from cardak.engine.classic_okey.scoring import Showdown
from cardak.engine.endings import EndingError
from cardak.present.classic_okey.words import entry_text
from cardak.present.language import tr, tr_n
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.storage.settings import Settings
from cardak.ui.games.common.score_fields import Blank
from cardak.ui.games.common.score_form import ScoreForm, TextOf, name_text
from cardak.ui.widgets.controls import Switch
from cardak.ui.widgets.labels import plate
from cardak.ui.widgets.layout import STRETCH, column, keep_room, row

LENGTH = "deals"
USUAL_PLAYERS = 4


def lengths(players: int) -> Sequence[int]:
    return 0, 1


def length_text(length: int) -> str:
    return tr_n("%n deal", "%n deals", length) if length else tr("A whole game")


def advice() -> str:
    return tr("Say how the deal ended. The tiles that are left on the racks do not count.")


def flaw_text(error: EndingError) -> str:
    return tr("Choose the indicator's colour.")


def summary(book: Scorebook, line: ScoredEntry) -> str:
    end: Showdown = line.showdown
    names = [book.names[player] for player in line.seating]
    ways = {
        (False, False): tr("{name} finishes with runs and groups."),
        (True, False): tr("{name} finishes with the okey."),
        (False, True): tr("{name} finishes with seven pairs."),
        (True, True): tr("{name} finishes with seven pairs and the okey."),
    }
    parts = [tr("Nobody finished.")]
    if end.winner is not None:
        parts = [ways[end.okey, end.pairs].format(name=names[end.winner])]
    if end.shown_by is not None:
        parts.append(tr("{name} shows the indicator's twin.", name=names[end.shown_by]))
    if end.factor > 1 and any(end.scores):
        parts.append(f"{tr('Losses are doubled')}.")
    return " ".join(parts)


def explain(book: Scorebook, line: ScoredEntry, player: int) -> str:
    return entry_text(line.showdown, line.seating.index(player))


def outlook(book: Scorebook) -> str:
    return ""


class EndingForm(ScoreForm):
    units = 1180

    def __init__(self, book: Scorebook, ending: Ending | None, settings: Settings) -> None:
        super().__init__(book, ending, settings)
        ending, rules = ending or Ending(), book.rules
        self.finisher, who = self.ask_who(tr("Who finished?"), tr("Nobody"), ending.finisher)
        self.finisher.chosen.connect(self.changed)
        self.okey_last = Switch(tr("The last tile was an okey"), ending.okey_last)
        self.pairs = Switch(tr("Seven pairs"), ending.pairs)
        for switch in (self.okey_last, self.pairs):
            keep_room(switch)
            switch.toggled.connect(self.changed)
        self.shown, showing = self.ask_who_showed(ending.shown_by)
        colours = {
            None: tr("Not chosen", "colour"),
            "yellow": tr("Yellow", "indicator"),
            "blue": tr("Blue", "indicator"),
            "black": tr("Black", "indicator"),
            "red": tr("Red", "indicator"),
        }
        self.colour, colour = self.ask(tr("The indicator's colour"), colours, ending.colour)
        self.setLayout(
            column(
                who,
                row(self.okey_last, self.pairs, STRETCH, gap=36),
                None if rules.no_show else showing,
                colour if rules.coloured else None,
                column(*map(self._line, range(len(book.names))), gap=4),
                gap=8,
            )
        )

    def ending(self, text_of: TextOf = Blank.text) -> Ending:
        finisher = self.finisher.value
        okey_last = finisher is not None and self.okey_last.isChecked()
        pairs = finisher is not None and self.pairs.isChecked()
        return Ending(finisher, okey_last, pairs, self.shown.value, self.colour.value)

    def follow(self) -> None:
        for switch in (self.okey_last, self.pairs):
            switch.setHidden(self.finisher.value is None)

    def take_focus(self) -> None:
        first = self.colour if lacks_colour(self.ending(), self.book.rules) else self.finisher
        first.take_focus()

    def _line(self, player: int) -> QWidget:
        line = row(margins=(14, 4))
        line.add(name_text(self.book.names[player]), stretch=1)
        line.add(self.notes[player], stretch=3)
        line.add(self.scores[player])
        return plate(line)
