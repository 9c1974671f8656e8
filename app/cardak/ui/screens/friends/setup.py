"""A game's own questions, without those about opponents, and with the clock and the hints."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from cardak.present.language import tr
from cardak.session.clock import Time
from cardak.session.protocol.plan import GamePlan
from cardak.ui.games.common.setup import BANKS, Question, Setup, clock_question


class FriendsSetup:
    def __init__(self, own: Setup, *, one_computer: bool) -> None:
        self._own, self.GAME = own, own.GAME
        self.USUAL: Mapping[str, Any] = {**own.USUAL, "clock": 0, "hints": one_computer}
        self._hosted = not one_computer
        if self._hosted:
            self.USUAL = {**self.USUAL, "aids": True, "seated": True}

    def questions(self, choices: Mapping[str, Any]) -> list[Question]:
        hints = {False: tr("Off"), True: tr("On")}
        about = {
            False: tr("Everybody plays without the Master."),
            True: tr("The Master gives everybody three hints a game."),
        }
        return [
            *(one for one in self._own.questions(choices) if not one.solo and one.key != "clock"),
            clock_question(list(BANKS)),
            Question("hints", tr("Hints"), hints, about),
            *(_hosts_questions() if self._hosted else ()),
        ]

    def seats(self, choices: Mapping[str, Any]) -> int | None:
        return self._own.seats(choices)

    def plan_for(self, choices: Mapping[str, Any]) -> GamePlan:
        limit = choices["clock"]
        time = Time.fresh(limit, BANKS[limit]) if limit else None
        return replace(
            self._own.plan_for(choices),
            time=time,
            hints=choices["hints"],
            no_aids=not choices.get("aids", True) or UNSET,
            host_sits_out=not choices.get("seated", True) or UNSET,
        )


def _hosts_questions() -> list[Question]:
    aids = {
        True: tr("Everybody may look up the pieces that have been seen."),
        False: tr("No lists or counts of the pieces that have been seen."),
    }
    roles = {True: tr("Is my seat"), False: tr("Is the table")}
    seated = {
        True: tr("You play in this window."),
        False: tr("It shows only what is public. You can play from a phone."),
    }
    return [
        Question("aids", tr("Memory aids"), {False: tr("Off"), True: tr("On")}, aids),
        Question("seated", tr("This computer"), roles, seated),
    ]
