"""A game's own questions, without those about opponents, and with the clock and the hints."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardak.present.language import tr
from cardak.session.clock import Time
from cardak.session.protocol.plan import GamePlan
from cardak.ui.games.common.setup import BANKS, Question, Setup, clock_question


class FriendsSetup:
    def __init__(self, own: Setup, *, one_computer: bool) -> None:
        self._own, self.GAME = own, own.GAME
        self.USUAL: Mapping[str, Any] = {**own.USUAL, "clock": 0, "hints": one_computer}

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
        ]

    def seats(self, choices: Mapping[str, Any]) -> int | None:
        return self._own.seats(choices)

    def plan_for(self, choices: Mapping[str, Any]) -> GamePlan:
        limit = choices["clock"]
        time = Time.fresh(limit, BANKS[limit]) if limit else None
        return replace(self._own.plan_for(choices), time=time, hints=choices["hints"])
