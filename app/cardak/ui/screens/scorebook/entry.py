"""The sheet on which a deal's ending is entered or corrected, with a preview of the scores."""

from collections.abc import Callable
from typing import Any

from cardak.engine.endings import EndingError, Flaw
from cardak.present.language import tr
from cardak.session.scorebook import Scorebook
from cardak.storage.settings import Settings
from cardak.ui.games.common.score_fields import Blank
from cardak.ui.games.registry import score_form_of
from cardak.ui.screens.scorebook.words import unclear_text
from cardak.ui.theme import BOLD, CORAL, CREAM, MUTED
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet

_HALF_TYPED = (Flaw.UNREADABLE, Flaw.BAD_INDICATOR)


class EntrySheet(Sheet):
    """`book` ends just before the entry. `write` is given only an ending that the engine takes.

    `ending` is a stored one, unless it is a `draft`, which holds the blanks as they were typed.
    """

    def __init__(
        self,
        title: str,
        book: Scorebook,
        ending: Any,
        settings: Settings,
        write: Callable[[Any], object],
        *,
        draft: bool = False,
    ) -> None:
        self._parts = score_form_of(book.game_name)
        form = self._parts.EndingForm(book, ending, settings)
        if not draft:
            form.respell()
        super().__init__(title, width=form.units)
        self.form, self._book, self._write = form, book, write
        self.remark = Text("", 18, BOLD, wrap=True, height=56)
        self.add(Text(self._parts.advice(), 16, colour=MUTED, wrap=True), form)
        self.buttons.takeAt(0)
        self.buttons.add(self.remark, stretch=1)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Write it down"), self._submit, primary=True, closes=False)
        form.changed.connect(self._preview)
        for blank in form.findChildren(Blank):
            blank.editingFinished.connect(self._preview)
        form.completed.connect(self._submit)
        self._preview()

    def take_focus(self) -> None:
        super().take_focus()
        self.form.take_focus()

    def _preview(self, *, insist: bool = False) -> EndingError | None:
        """Previews the scores. An unfinished form is shown as an error only with `insist`."""
        self.form.follow()
        self.form.show_terms()
        try:
            line = self._book.preview(self.form.ending_in_notation())
        except EndingError as error:
            self.form.show_line(None, self._parts)
            text = unclear_text(error) or self._parts.flaw_text(error)
            if error.player is not None:
                text = f"{self._book.names[error.player]}: {text}"
            place = self.form.place_of(error)
            typing = error.flaw in _HALF_TYPED and bool(place and place.hasFocus())
            self._say(text, error, wrong=insist or not (typing or error.flaw is Flaw.MISSING))
            return error
        self.form.show_line(line, self._parts)
        self._say(self._parts.summary(self._book, line), None, wrong=False)
        return None

    def _say(self, text: str, error: EndingError | None, *, wrong: bool) -> None:
        self.remark.setText(text)
        self.remark.set_colour(CORAL if wrong else MUTED if error else CREAM)
        place = self.form.place_of(error) if error and wrong else None
        for blank in self.form.findChildren(Blank):
            blank.mark(text if blank is place else "")

    def _submit(self) -> None:
        if error := self._preview(insist=True):
            if place := self.form.place_of(error):
                place.setFocus()
            else:
                self.form.take_focus()
        else:
            ending = self.form.ending_in_notation()
            self.closing(lambda: self._write(ending))()
