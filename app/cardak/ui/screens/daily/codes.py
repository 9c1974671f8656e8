"""The sheets that give out a challenge's code, and take one in."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from cardak.engine.errors import CardakError
from cardak.present.contests import code_error_text
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.contest.challenge import Challenge, challenge_of
from cardak.session.contest.code import CodeError, read_code, write_code
from cardak.session.contest.entry import Contest, Rival
from cardak.session.names import tidied
from cardak.storage.contests import with_sent
from cardak.storage.records import SavedGame
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import CORAL, MUTED
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet


def challenge_for(game: SavedGame, deal: int, player: int, name: str) -> Challenge:
    """The challenge of a finished round. That of a deal of the day is about the whole try."""
    match, own = game.match, player == game.person
    day = game.contest.day if game.contest and own and match.over else None
    at_keyboard = own and match.players[player].bot is None
    name = tidied(name if at_keyboard else match.players[player].name)
    # The hints of a longer game may have gone into other deals.
    hints = game.hints_used if own and (day or len(match.rounds) == 1) else 0
    rival = Rival(name, Contest(day, deal).score(match, player), min(hints, 99))
    if day:
        return Challenge(match.game.name, day.toordinal(), rival)
    return challenge_of(match, deal, player, rival)


def show_code(navigator: Navigator, game: SavedGame, deal: int, player: int) -> None:
    title, context = tr("Challenge a friend"), navigator.context
    try:
        challenge = challenge_for(game, deal, player, context.profile.name)
        code = write_code(challenge)
    except CardakError:
        sheet = Sheet(title, tr("This deal cannot be played apart from its game."))
        sheet.add_button(tr("OK"), primary=True)
        navigator.stack.open(sheet)
        return
    if player == game.person and not (game.match.players[player].bot or challenge.contest.day):
        sent = with_sent(context.profile.sent, challenge, game.match.rounds[deal])
        context.change_profile(sent=sent)
    text = tr(
        "Your friend gets this seat, the same pieces and the same opponents, and sees the score "
        "to beat only afterwards. No network is needed."
    )
    sheet, field = Sheet(title, text, width=820), Field(tr("The challenge’s code"), code)
    field.setReadOnly(True)
    field.setCursorPosition(0)
    where = tr("In Çardak, open Deal of the day and press Enter a code.")
    sheet.add(field, Text(where, 17, colour=MUTED, wrap=True))

    def copy() -> None:
        dare = tr(
            "Can you play this deal better? ({game})", game=labels(game.match.game.name).title
        )
        QGuiApplication.clipboard().setText(f"{dare}\n{where}\n{code}")
        button.set_text(tr("Copied"))
        announce(sheet, tr("Copied"))

    sheet.add_button(tr("Close"))
    button = sheet.add_button(tr("Copy the challenge"), copy, primary=True, closes=False)
    navigator.stack.open(sheet)


class CodeSheet(Sheet):
    def __init__(self, accept: Callable[[Challenge], object]) -> None:
        text = tr("Paste your friend’s message, or just the code.")
        super().__init__(tr("Enter a code"), text, width=820)
        self._accept = accept
        self.field = Field(tr("The challenge’s code"))
        self._problem = Text("", 18, colour=CORAL, wrap=True)
        self.field.textEdited.connect(self._problem.clear)
        self.add(self.field, self._problem)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Paste"), self._paste, closes=False)
        self.add_button(tr("Open the challenge"), self.confirm, primary=True, closes=False)
        self.focus_first(self.field)

    def confirm(self) -> None:
        try:
            challenge = read_code(self.field.text())
        except CodeError as error:
            self._problem.setText(code_error_text(error))
            announce(self, self._problem.text())
        else:
            self.closing(lambda: self._accept(challenge))()

    def _paste(self) -> None:
        self.field.setText(" ".join(QGuiApplication.clipboard().text().split()))
        self.confirm()
