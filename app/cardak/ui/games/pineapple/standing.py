"""How the game stands, on the name plates and beside the player's boxes."""

from typing import TYPE_CHECKING

from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.rules import ROUNDS
from cardak.present.language import plus, tr
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.ui.games.pineapple.words import kush_text
from cardak.ui.table.progress import game_text

if TYPE_CHECKING:
    from cardak.ui.games.pineapple.table import PineappleTable


def show_standing(table: "PineappleTable") -> None:
    _show_plates(table)
    table.hand_label.setText(" · ".join(_hand_facts(table)))
    table.game_label.setText(" · ".join(_game_facts(table)))


def _show_plates(table: "PineappleTable") -> None:
    view, controller, series = table.view, table.controller, table.controller.series
    by_seat = view.showdown.stacks if view.showdown else view.table.stacks
    stacks = dict(zip(controller.seating, by_seat or (), strict=False))
    if match := controller.finished_match:
        stacks = dict(enumerate(stacks_after(match.rules, match.rounds) or ()))
    carried = series.points if isinstance(series, Series) else (0,) * len(table.people)
    for player, plate in table.plates.items():
        facts = [tr("points {points}", points=plus(carried[player] + controller.totals[player]))]
        seat = controller.seating.index(player) if player in controller.seating else None
        if stacks:
            facts.insert(0, kush_text(stacks[player]) if stacks.get(player) else tr("out of kush"))
        on_turn = table.ready and seat in view.table.to_move
        plate.show_facts(*facts, on_turn=on_turn, dealer=player == controller.seating[-1])


def _hand_facts(table: "PineappleTable") -> list[str]:
    public, count = table.view.table, table.controller.deals_planned
    hand = tr("Hand {number} of {count}", number=table.controller.deal_number, count=count)
    facts = [tr("Fantasy hand") if public.extra else hand]
    if public.turn is not None:
        facts.append(tr("round {number} of {count}", number=public.round, count=ROUNDS))
    return facts


def _game_facts(table: "PineappleTable") -> list[str]:
    series, rules, facts = table.controller.series, table.view.rules, []
    if isinstance(series, Tournament):
        facts.append(tr("Tournament"))
    elif series and series.games != 1:
        facts.append(game_text(series.number, series.games))
    if rules.stacks:
        facts.append(tr("A point: {amount}", amount=kush_text(rules.kush_a_point)))
    return facts
