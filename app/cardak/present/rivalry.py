"""What each neighbour says about their head-to-head record with the player."""

from typing import NamedTuple

from cardak.present.language import tr, tr_n
from cardak.present.remarks import Mood
from cardak.session.league.career import Rivalry

#: So many wins in a row are talked about.
_RUN = 3


class RivalRemark(NamedTuple):
    text: str
    mood: Mood


class _Voice(NamedTuple):
    """One neighbour's lines. `{mine}` are the neighbour's wins, and `{yours}` the player's."""

    first: str
    ahead: str
    behind: str
    level: str
    on_a_run: str
    beaten_again: str
    won: str
    lost: str


def record_text(rivalry: Rivalry) -> str:
    if rivalry == Rivalry():
        return tr("No league game together yet")
    parts = [
        tr_n("%n win", "%n wins", rivalry.won),
        tr_n("%n loss", "%n losses", rivalry.lost),
        tr_n("%n draw", "%n draws", rivalry.drawn) if rivalry.drawn else "",
    ]
    unbroken = (part.replace(" ", "\u00a0") for part in parts if part)
    return tr("You: {record}", record=", ".join(unbroken))


def before_a_game(neighbour: str, rivalry: Rivalry) -> RivalRemark:
    voice, lead = _voice(neighbour), rivalry.lost - rivalry.won
    if rivalry == Rivalry():
        line, mood = voice.first, Mood.CALM
    elif rivalry.run >= _RUN:
        line, mood = voice.beaten_again, Mood.SURPRISED
    elif rivalry.run <= -_RUN:
        line, mood = voice.on_a_run, Mood.PLEASED
    elif lead:
        line, mood = (voice.ahead, Mood.PLEASED) if lead > 0 else (voice.behind, Mood.THINKING)
    else:
        line, mood = voice.level, Mood.CALM
    return _said(line, mood, rivalry)


def after_a_game(neighbour: str, rivalry: Rivalry, mine: int, theirs: int) -> RivalRemark:
    """`mine` is the player's place, and `theirs` the neighbour's."""
    if mine == theirs:
        return before_a_game(neighbour, rivalry)
    voice = _voice(neighbour)
    line, mood = (voice.lost, Mood.DISMAYED) if mine < theirs else (voice.won, Mood.PLEASED)
    return _said(line, mood, rivalry)


def _said(line: str, mood: Mood, rivalry: Rivalry) -> RivalRemark:
    return RivalRemark(line.format(mine=rivalry.lost, yours=rivalry.won), mood)


def _voice(neighbour: str) -> _Voice:
    return {
        "zarife": _Voice(
            tr("Our first league game, dear! Have you eaten?"),
            tr("{mine}–{yours} to me. You would play better if you ate."),
            tr("{yours}–{mine} to you. And after all my börek!"),
            tr("{mine}–{yours}. Even, like two slices of cake."),
            tr("I keep beating you, dear. Is the tea too weak?"),
            tr("You again? I shall have to hide the sugar."),
            tr("Never mind, dear. Take some cake home."),
            tr("Well played! I was watching the teapot."),
        ),
        "cavit": _Voice(
            tr("New on board? Hold on to something."),
            tr("{mine}–{yours} to me, and that is no fisherman's tale."),
            tr("{yours}–{mine} to you. The tide always turns."),
            tr("{mine}–{yours}. Dead calm. I hate a calm."),
            tr("You swim into my net every time!"),
            tr("You are the one that keeps getting away."),
            tr("A fine catch! By morning it will be twice the size."),
            tr("Empty nets. Do not tell the harbour."),
        ),
        "fehmi": _Voice(
            tr("A new customer! The first scoop is free."),
            tr("{mine}–{yours} to Fehmi! Shall I put it on a sign?"),
            tr("{yours}–{mine} to you. It is all part of the show."),
            tr("{mine}–{yours}. Half vanilla, half chocolate."),
            tr("You reach for the cone, and again it is gone!"),
            tr("Again and again! I am melting over here."),
            tr("Ring the bell! This one goes to Fehmi."),
            tr("You caught the cone! Nobody catches the cone."),
        ),
        "saffet": _Voice(
            tr("I have ruled a fresh page for you."),
            tr("The register shows {mine}–{yours} in my favour."),
            tr("{yours}–{mine} in your favour. I have checked it twice."),
            tr("{mine}–{yours}. The books balance."),
            tr("For our recent games I simply write “ditto”."),
            tr("So many in a row. I am preparing an appeal."),
            tr("Entered, stamped and filed under my name."),
            tr("I record your win, with a steady hand."),
        ),
        "bedia": _Voice(
            tr("You, in the league! I shall have to tell everyone."),
            tr("{mine}–{yours} to me. The coffee cup said so."),
            tr("{yours}–{mine} to you. Lucky at the table, you know…"),
            tr("{mine}–{yours}. What a well-matched pair we are!"),
            tr("All these defeats! You must be very lucky in love."),
            tr("The whole village is talking about how you beat me."),
            tr("I shall tell only three or four people."),
            tr("I must have read the wrong cup."),
        ),
        "turgut": _Voice(
            tr("Sit down. I play only as hard as the table asks."),
            tr("{mine}–{yours} to me. A young vine needs a few summers."),
            tr("{yours}–{mine} to you. That is what a teacher hopes for."),
            tr("{mine}–{yours}. Now it becomes interesting."),
            tr("A dry spell. That is when roots grow deep."),
            tr("Evening after evening. The vine is outgrowing its post."),
            tr("Look at that game again. It has something to tell you."),
            tr("Good. I shall think about that on the way home."),
        ),
    }[neighbour]
