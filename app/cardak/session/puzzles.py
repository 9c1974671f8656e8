"""A player's mistakes as puzzles, and when each is due."""

from datetime import UTC, datetime
from typing import Annotated

import msgspec

from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.engine.notation import history_line
from cardak.session.attempt import first_provisional
from cardak.session.match import Match
from cardak.session.practice import practice_match
from cardak.session.record import Record, replay
from cardak.session.review.findings import DealReview, Grade

Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class Recall(msgspec.Struct, frozen=True):
    """How well a puzzle is known, in the terms of the FSRS scheduler. `stability` is in days."""

    stability: Annotated[float, msgspec.Meta(gt=0, le=1e6)]
    difficulty: Annotated[float, msgspec.Meta(ge=1, le=10)]
    answered: Moment
    due: Moment


class PuzzleDeal(msgspec.Struct, frozen=True):
    """The puzzles of a record's last deal, by the moves before each. A new one has no recall."""

    record: Record
    player: Annotated[int, msgspec.Meta(ge=0)]
    puzzles: dict[int, Recall | None]

    def due(self, now: datetime) -> list[int]:
        """Lists the due puzzles, and any that a wrong clock had answered in the future."""
        return [
            at
            for at, recall in sorted(self.puzzles.items())
            if recall is None or not recall.answered <= now < recall.due
        ]

    def positions(self) -> dict[int, Match]:
        """Replays the record to each puzzle. Raises `CardakError` if one does not fit it."""
        match, found = replay(self.record), {}
        for at in self.puzzles:
            if not 0 <= at < len(match.round.deal.moves):
                raise CardakError(f"the deal has no move {at}")
            found[at] = practice_match(match, len(match.rounds) - 1, at, self.player)
            if self.player not in found[at].to_move:
                raise CardakError(f"move {at} is not player {self.player}'s")
        return found

    def answered(self, at: int, now: datetime, *, right: bool) -> "PuzzleDeal":
        """The deal with this puzzle scheduled anew: soon if wrong, and ever later if right."""
        from fsrs import Card, Rating, Scheduler, State

        card = Card(card_id=at)
        if old := self.puzzles[at]:
            last = min(old.answered, now).astimezone(UTC)
            card = Card(at, State.Review, None, old.stability, old.difficulty, old.due, last)
        scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
        card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now)
        assert card.stability is not None
        assert card.difficulty is not None
        recall = Recall(card.stability, card.difficulty, now, card.due)
        return msgspec.structs.replace(self, puzzles={**self.puzzles, at: recall})


def mistakes_in(review: DealReview) -> list[int]:
    """The places of a review's mistakes and blunders among its deal's moves."""
    return [one.at for one in review.decisions if one.grade in (Grade.MISTAKE, Grade.BLUNDER)]


def puzzles_of(record: Record, review: DealReview) -> PuzzleDeal:
    """Makes a puzzle of each turn with a mistake. It leaves out the seed of later deals."""
    deals, game = record.deals[: review.deal + 1], find_game(record.game)
    if len(deals) != review.deal + 1:
        raise CardakError("the game has no such deal")
    moves = [history_line(line)[1] for line in deals[-1].moves]
    places = (first_provisional(game, moves[:at]) for at in mistakes_in(review))
    kept = Record(record.game, record.rules, record.players, "puzzle", deals)
    return PuzzleDeal(kept, review.player, dict.fromkeys(places))
