"""Sentences about games with friends and their links."""

from cardak.net.invitation import Invitation, InvitationFlaw
from cardak.net.wire import Cause
from cardak.present.language import tr
from cardak.session.protocol.fairness import Verdict
from cardak.session.protocol.messages import RefusalReason
from cardak.session.protocol.plan import GamePlan
from cardak.ui.games.common.setup import clock_text
from cardak.ui.games.registry import GAME_UI


def plan_text(plan: GamePlan) -> str:
    time = plan.time
    clock = tr("No clock")
    if time:
        clock = tr("Clock: {times}", times=clock_text(time.limit, time.full_bank))
    hints = tr("Hints for everybody") if plan.hints else tr("No hints")
    parts = GAME_UI[plan.game].setup().plan_facts(plan)
    return " · ".join([*parts, clock, hints])


def flaw_text(flaw: InvitationFlaw) -> str:
    return {
        InvitationFlaw.NO_ADDRESS: tr("There is no address in this. It looks like 192.168.1.20."),
        InvitationFlaw.BAD_ADDRESS: tr("That is no address: its four numbers go up to 255."),
        InvitationFlaw.BAD_PORT: tr("The port after the colon is a number from 1 to 65535."),
        InvitationFlaw.NO_CODE: tr(
            "The code is missing. It has six letters and digits, like K7M-4QX."
        ),
        InvitationFlaw.UNSURE: tr(
            "It is not certain what the invitation is. Choose it below, or leave only the host's "
            "address and the code."
        ),
    }[flaw]


def cause_text(cause: Cause, invitation: Invitation) -> str:
    place = invitation.place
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
    }[cause]


def refusal_text(why: RefusalReason) -> str:
    if why is RefusalReason.CHATTER:
        return tr("Not so fast: that line was not sent.")
    if why is RefusalReason.LATE:
        return tr("Your move reached the host too late.")
    return tr("The host did not accept that move.")


def verdict_text(verdict: Verdict) -> str:
    return {
        Verdict.HELD: tr("Shuffle checked: nobody could choose it."),
        Verdict.UNCHECKED: tr("Shuffle not checked: somebody's share is missing from it."),
        Verdict.BROKEN: tr("The shuffle is not the one that the host promised!"),
    }[verdict]
