"""What Gin's sheets say: the warning about gin, the choice of melds and the end of a game."""

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock
from cardak.engine.gin.prizes import prizes
from cardak.engine.gin.sheet import PlayerTotal
from cardak.engine.gin.sheet import sheet as score_sheet
from cardak.present.cards import card_name
from cardak.present.language import tr, tr_n
from cardak.present.progress import kush_text
from cardak.session.match import Match


def melds_texts(card: Card) -> tuple[str, str]:
    text = tr(
        "You knock, and the {card} is your discard. Other melds may take fewer lay-offs.",
        card=card_name(card),
    )
    return tr("Which melds will you show?"), text


def gin_texts(gin: Knock) -> tuple[str, str]:
    if gin.card is None:
        return tr("You have Big Gin"), tr("All your cards meld, so you need no discard.")
    text = tr("Knock with the {card}, and all your other cards meld.", card=card_name(gin.card))
    return tr("You have gin"), text


def gin_answers(meant: Discard | Knock) -> tuple[str, str]:
    """The buttons that pass up gin, and that take it."""
    return tr("Discard anyway") if isinstance(meant, Discard) else tr("Knock anyway"), tr("Go gin")


def final_notes(match: Match) -> tuple[list[str], str]:
    """Each player's bonuses of classic scoring, and part of the pool; and the line above them."""
    rules = match.rules
    chips = prizes(rules.pool, match.totals, match.places, match.lowest_wins)
    notes = []
    for line, won in zip(score_sheet(rules, match.rounds), chips, strict=True):
        items = _items(line) if rules.classic_scoring else [_hands_won(line)]
        if rules.pool:
            items.append(tr("Prize: {amount}", amount=kush_text(won)))
        notes.append("\n".join(items))
    return notes, "" if rules.classic_scoring else tr("These are penalty points: the fewest win.")


def _hands_won(line: PlayerTotal) -> str:
    return tr_n("%n hand won", "%n hands won", line.hands_won)


def _items(line: PlayerTotal) -> list[str]:
    return [
        _hands_won(line),
        tr_n("%n point", "%n points", line.points),
        tr("+{points} for hands won", points=line.hand_bonus),
        tr("+{points} for the game", points=line.game_bonus),
    ]
