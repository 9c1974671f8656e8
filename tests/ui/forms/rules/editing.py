"""Works the rules editor as a person does."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardak.bots.players import choose
from cardak.present.house_rules import all_options
from cardak.session.opponents import quick_match
from cardak.storage.records import SavedGame
from tests.ui.person import Person

OWN_TABLE = {
    "top_pair": [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 1000],
    "top_trips": list(range(10, 23)),
    "middle": [2, 4, 9, 12, 20, 30, 50],
    "bottom": [0, 2, 4, 6, 10, 15, 25],
}


def everything(game):
    """Every house rule of a game, away from its default."""
    chosen = {option.key: list(option.values)[1] for option in all_options(game)}
    return chosen | ({"royalties": OWN_TABLE} if "royalties" in chosen else {})


def finished_gin(**rules):
    match = quick_match("gin", "Ayşe", ["easy"], rules, 3)
    while not match.deal_over:
        player = match.to_move[0]
        match = match.play(player, choose("gin", "easy", match.view(player), match.standings, 1))
    return SavedGame(match)


class Editor(Person):
    def edit(self, game, **remembered):
        self.window.context.remember_choices(game, remembered)
        self.window.navigator.show_home()
        self.window.navigator.set_up(game)
        self.press("Change the rules…")
        return self.top

    def index(self, key):
        """A rule's row, after a click on its group."""
        model = self.top.model
        group = next(option.group for option in model.options if option.key == key)
        if group != model.group:
            self.click_on(self.top.tabs.button(group))
        rows = map(model.index, range(model.rowCount()))
        return next(index for index in rows if model.row_at(index).option.key == key)

    def choose(self, key, place=0):
        """Clicks a switch, or one of an option's values."""
        view, index = self.top.view, self.index(key)
        view.scrollTo(index)
        self.click_in(view, view.places(index).values[place])

    def click_in(self, view, rect):
        self.click(QPointF(view.viewport().mapTo(self.window.stack, QRectF(rect).center())))

    @property
    def presets(self):
        return [offer.name for offer in self.top.presets.model.rows]

    @property
    def ticked(self):
        return self.top.presets.model.current.name

    def pick(self, name):
        view = self.top.presets.list
        self.click_in(view, view.visualRect(view.model().index(self.presets.index(name))))

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter)
        QApplication.processEvents()

    def save_as(self, name):
        self.press("Save as a preset…")
        self.top.name.setText(name)
        self.keys("Return")
