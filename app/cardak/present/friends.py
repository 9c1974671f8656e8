"""The people and the sentences of a game with friends, for the window and for a guest's page."""

from collections.abc import Sequence

from cardak.net.wire import Cause
from cardak.present.games import presenter
from cardak.present.language import tr
from cardak.present.people import Person, person_of
from cardak.present.progress import clock_text
from cardak.session.names import tidied
from cardak.session.protocol.messages import RefusalReason
from cardak.session.protocol.plan import GamePlan, Member
from cardak.storage.profile import PORTRAITS


def person_at(members: Sequence[Member | None], number: int) -> Person:
    member = members[number]
    if member is None:
        return Person("", PORTRAITS[0])
    if member.bot:
        return person_of(member.player)
    return Person(tidied(member.name), _portraits(members)[number])


def speaker_of(members: Sequence[Member | None], who: Member) -> Person:
    """Who said a line of chat, whether or not they are still at the table."""
    names = [member and member.name for member in members]
    if who.name in names:
        return person_at(members, names.index(who.name))
    return person_at([Member(who.name, who.portrait)], 0)


def gone_text(member: Member) -> str:
    return tr("Gave up the seat") if member.gave_up else tr("Removed")


def giving_up_texts() -> tuple[str, str]:
    return tr("Give up your seat?"), tr(
        "The game goes on without you, and you cannot come back to it."
    )


def _portraits(members: Sequence[Member | None]) -> dict[int, str]:
    """Each person's own portrait, or another while somebody before them has the same."""
    given: dict[int, str] = {}
    for number, member in enumerate(members):
        if member and not member.bot:
            choices = sorted(PORTRAITS, key=lambda one: one != member.portrait)
            given[number] = next((one for one in choices if one not in given.values()), choices[0])
    return given


def plan_text(plan: GamePlan) -> str:
    time = plan.time
    clock = tr("No clock")
    if time:
        clock = tr("Clock: {times}", times=clock_text(time.limit, time.full_bank))
    hints = tr("Hints for everybody") if plan.hints else tr("No hints")
    parts = presenter(plan.game).words.plan_facts(plan)
    return " · ".join([*parts, clock, hints, *[tr("No memory aids")] * bool(plan.no_aids)])


def cause_text(cause: Cause, place: str) -> str:
    return {
        Cause.WRONG_CODE: tr("That is not this table's code. Check it with the host."),
        Cause.TOO_MANY_TRIES: tr("There have been too many wrong codes. Try again in a minute."),
        Cause.VERSION: tr("The host has another version of Çardak. You both need the same one."),
        Cause.OUTDATED: tr(
            "This table plays a game or a house rule that your Çardak does not know yet. Update "
            "Çardak to join it."
        ),
        Cause.FULL: tr("The table is full."),
        Cause.STARTED: tr("The table is full: its game has already begun."),
        Cause.REMOVED: tr("The host has removed you from the table."),
        Cause.RESIGNED: tr("You have given up your seat."),
        Cause.REPLACED: tr("You have taken your seat from another window."),
        Cause.GARBLED: tr("What is at {place} does not speak as Çardak does.", place=place),
        Cause.TOO_FAST: tr("This computer has called the host too often. Wait a moment."),
        Cause.CLOSED: tr("The host has closed the table."),
        Cause.NOBODY_THERE: tr(
            "No table is open at {place}. Check the address, and that the host has pressed Host.",
            place=place,
        ),
        Cause.UNKNOWN_NAME: tr("No computer is called {place} on this network.", place=place),
        Cause.UNREACHABLE: tr(
            "Nothing answers at {place}. Check that you are on the same network, and that the "
            "host's firewall lets Çardak in.",
            place=place,
        ),
        Cause.LOST: tr("The link to the host broke off."),
        Cause.NO_MAILBOX: tr(
            "The server where players meet does not answer. Check your internet connection, or "
            "choose other servers in Settings."
        ),
        Cause.NO_RELAY: tr(
            "The server that carries the game does not answer. Try again later, or choose other "
            "servers in Settings."
        ),
        Cause.WRONG_KEY: tr("A letter in this invitation is wrong. Check it with the host."),
        Cause.USED: tr(
            "No table waits for this invitation: it is used up or mistyped, or the host has left "
            "or uses other servers. Ask the host for a new one."
        ),
        Cause.NO_TUNNEL: tr("The part of Çardak that reaches the internet has stopped."),
    }[cause]


def refusal_text(why: RefusalReason) -> str:
    if why is RefusalReason.CHATTER:
        return tr("Not so fast: that line was not sent.")
    if why is RefusalReason.LATE:
        return tr("Your move reached the host too late.")
    return tr("The host did not accept that move.")
