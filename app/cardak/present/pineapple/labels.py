"""The title and the other labels of Pineapple."""

from cardak.present.labels import Labels
from cardak.present.language import tr


def labels() -> Labels:
    figures = {
        "fantasy": tr("Fantasy earned"),
        "foul": tr("Dead hands"),
        "scoops": tr("All three boxes won"),
        "royalty_points": tr("Royalties per hand"),
    }
    mistakes = {
        "dead_hand": tr("A needless dead hand"),
        "too_risky": tr("Too much risk"),
        "too_safe": tr("Too much caution"),
        "placement": tr("Cards in the wrong boxes"),
        "fantasy_board": tr("A weaker Fantasy board"),
    }
    return Labels(
        tr("Pineapple"),
        tr("2 or 3 players, tournaments"),
        figures,
        _hand_title,
        _time_out_text,
        mistakes=mistakes,
        one_move_turns=True,
        score_with_bonus=lambda score: tr("{score}, with Fantasy", score=score),
        unwritten_bonus=tr("Fantasy still to be played"),
        odds={
            "foul": tr("Dead hand", "odds"),
            "fantasy": tr("Fantasy", "odds"),
            "royalties": tr("Royalties", "odds"),
        },
        mean_odds=("royalties",),
    )


def _hand_title(number: int, extra: bool) -> str:
    return tr("Fantasy hand") if extra else tr("Hand {number}", number=number)


def _time_out_text() -> str:
    return tr("Time ran out. Cards that you had placed stayed; the rest went in as dealt.")
