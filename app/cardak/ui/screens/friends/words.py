"""Sentences about games with friends and their links."""

from cardak.net.invitation import InvitationFlaw
from cardak.present.language import tr
from cardak.session.protocol.fairness import Verdict


def flaw_text(flaw: InvitationFlaw) -> str:
    return {
        InvitationFlaw.NO_ADDRESS: tr("There is no address in this. It looks like 192.168.1.20."),
        InvitationFlaw.BAD_ADDRESS: tr("That is no address: its four numbers go up to 255."),
        InvitationFlaw.BAD_PORT: tr("The port after the colon is a number from 1 to 65535."),
        InvitationFlaw.BAD_KEY: tr(
            "An invitation over the internet has three groups of five letters and digits after "
            "NET. Check it with the host."
        ),
        InvitationFlaw.NO_CODE: tr(
            "The code is missing. It has six letters and digits, like K7M-4QX."
        ),
        InvitationFlaw.UNSURE: tr(
            "It is not certain what the invitation is. Choose it below, or leave only the host's "
            "address and the code."
        ),
    }[flaw]


def verdict_text(verdict: Verdict) -> str:
    return {
        Verdict.HELD: tr("Shuffle checked: nobody could choose it."),
        Verdict.UNCHECKED: tr("Shuffle not checked: somebody's share is missing from it."),
        Verdict.BROKEN: tr("The shuffle is not the one that the host promised!"),
    }[verdict]


def local_network_text() -> str:
    return tr("Allow Çardak under System Settings > Privacy and Security > Local Network.")
