"""The deal of the day and challenges, in words."""

from collections.abc import Sequence

from cardak.present.language import tr, tr_n
from cardak.session.contest.code import CodeError, CodeFlaw
from cardak.session.contest.entry import Rival, Score


def code_error_text(error: CodeError) -> str:
    text = {
        CodeFlaw.NO_CODE: tr("There is no challenge here. A code begins with CARDAK1."),
        CodeFlaw.CUT_SHORT: tr("The end of the code is missing. Copy the whole of it."),
        CodeFlaw.MISTYPED: tr("A letter of the code is wrong or missing. Copy it once more."),
        CodeFlaw.NEWER: tr("A newer Çardak made this code. Update yours to play it."),
        CodeFlaw.IMPOSSIBLE: tr("The code is whole, but it holds no deal that can be played."),
        CodeFlaw.SEVERAL: tr("There is more than one code here. Paste only your friend’s."),
    }[error.flaw]
    return f"{text} ({error.detail[:120]})" if error.detail else text


def rival_name(rival: Rival) -> str:
    return " ".join(rival.name.split()) or tr("Your friend")


def about_rival(sentence: str, rival: Rival) -> str:
    """Fills in the "({name})" of a sentence, or leaves it out if the friend gave no name."""
    if not rival.name.strip():
        sentence = sentence.replace(" ({name})", "")
    return sentence.format(name=rival_name(rival))


def duel_text(own: Score, rival: Rival) -> str:
    if own.lead == rival.score.lead:
        return about_rival(tr("A draw with your friend ({name})."), rival)
    if own.lead > rival.score.lead:
        return about_rival(tr("You beat your friend ({name})!"), rival)
    return about_rival(tr("Your friend ({name}) wins this one."), rival)


def field_text(own: Score, others: Sequence[Score]) -> str:
    """Says how a score compares with the neighbours'."""
    behind = sum(other.lead < own.lead for other in others)
    if behind == len(others):
        return tr("Better than all the neighbours!")
    if all(other.lead <= own.lead for other in others):
        return tr("No neighbour did better.")
    if not behind:
        return tr("The neighbours did at least as well.")
    return tr_n("Better than %n neighbour.", "Better than %n neighbours.", behind)


def hints_text(hints: int) -> str:
    return tr_n("With %n hint", "With %n hints", hints) if hints else tr("Without hints")


def result_lines(own: Score, others: Sequence[Score], hints: int, rival: Rival | None) -> list[str]:
    """A result to send. It has no piece and no score, which would tell how the deal lies."""
    marks = "".join(
        "🟩" if own.lead > other.lead else "🟨" if own.lead == other.lead else "⬛"
        for other in others
    )
    lines = [f"{marks} {field_text(own, others)}"] if others else []
    if rival:
        sign = ">" if own.lead > rival.score.lead else "=" if own.lead == rival.score.lead else "<"
        lines.append(f"{tr('Me')} {sign} {rival_name(rival)}")
    return [*lines, hints_text(hints)]
