"""The table of games. Only the labels are loaded at once, since the rest needs an engine."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardak.present.classic_okey.labels import labels as classic_okey_labels
from cardak.present.gin.labels import labels as gin_labels
from cardak.present.labels import Labels
from cardak.present.okey.labels import labels as okey_labels
from cardak.present.pineapple.labels import labels as pineapple_labels

if TYPE_CHECKING:
    from cardak.bots.hint import Hint
    from cardak.engine.errors import IllegalMoveError
    from cardak.present.keepsakes import Keepsake, RecordKind
    from cardak.present.moments import Moment, Story
    from cardak.present.options import Option, OptionValues
    from cardak.present.phrases import Phrase
    from cardak.session.finished_deals import FinishedDeal
    from cardak.session.protocol.plan import GamePlan


class Words(Protocol):
    """What a game's `words` module holds."""

    def refusal_text(self, error: "IllegalMoveError") -> str: ...

    def hint_text(self, hint: "Hint") -> str: ...

    def explain(self, deal: "FinishedDeal", player: int) -> str:
        """Says how a player's entry in the notebook came about."""

    def plan_facts(self, plan: "GamePlan") -> list[str]:
        """A plan's length and stakes, each in a few words."""


class Turns(Protocol):
    """What a game's `turns` module holds. The views are the game's own."""

    def phrase(self, view: Any, moves: Sequence[str]) -> "Phrase":
        """Puts moves that this view's seat could make now into a few words."""

    def reason(self, view: Any, code: str, facts: Mapping[str, int | str]) -> str:
        """Turns a reason that a review has stored into the Master's sentence."""

    def told(self, name: str, before: Any, after: Any) -> str:
        """Describes the move between two views, with nothing that is not public."""

    def told_you(self, before: Any, after: Any) -> str:
        """As `told`, but to the player who made the move."""

    def sound(self, before: Any, after: Any, /) -> str:
        """Names the sound effect of the move between two views."""


class HouseRules(Protocol):
    """What a game's `house_rules` module holds."""

    def options(self) -> "list[Option]": ...

    def idle(self, chosen: "OptionValues", seats: int | None) -> dict[str, str]:
        """Says why each option that can have no effect has none, by its key."""

    def presets(self) -> "dict[str, OptionValues]":
        """Well-known sets of house rules, by their names."""


class AlbumWords(Protocol):
    """What a game's `album` module holds, by the keys of the engine's `feats` and `records`."""

    def keepsakes(self) -> "dict[str, Keepsake]": ...

    def records(self) -> "dict[str, RecordKind]": ...


class Presenter(NamedTuple):
    words: Words
    turns: Turns
    house_rules: HouseRules
    album: AlbumWords
    #: Tells a view's showdown, given the names by seat. While the deal is on there is none.
    story: Callable[[Any, Sequence[str]], "Story | None"]
    #: Returns what there is to celebrate in the move between two views, before the showdown.
    moment: Callable[[Any, Any], "Moment | None"] = lambda before, after: None


def _okey() -> Presenter:
    from cardak.present.okey import album, house_rules, moments, turns, words

    return Presenter(words, turns, house_rules, album, moments.story, moments.moment)


def _classic_okey() -> Presenter:
    from cardak.present.classic_okey import album, house_rules, moments, turns, words

    return Presenter(words, turns, house_rules, album, moments.story)


def _gin() -> Presenter:
    from cardak.present.gin import album, house_rules, moments, turns, words

    return Presenter(words, turns, house_rules, album, moments.story)


def _pineapple() -> Presenter:
    from cardak.present.pineapple import album, house_rules, moments, turns, words

    return Presenter(words, turns, house_rules, album, moments.story)


_GAMES: dict[str, tuple[Callable[[], Labels], Callable[[], Presenter]]] = {
    "okey": (okey_labels, _okey),
    "classic_okey": (classic_okey_labels, _classic_okey),
    "gin": (gin_labels, _gin),
    "pineapple": (pineapple_labels, _pineapple),
}


def labels(game: str) -> Labels:
    """Returns a game's labels in the current language."""
    return _GAMES[game][0]()


def titles() -> dict[str, str]:
    """Returns every game's title, by its name."""
    return {game: labels(game).title for game in _GAMES}


def presenter(game: str) -> Presenter:
    """Returns a game's sentences, and loads its engine if need be."""
    return _GAMES[game][1]()
