"""The words that a guest's page needs before, or without, a link to its host."""

from cardak.net.wire import Cause
from cardak.present.friends import cause_text
from cardak.present.language import tr


def page_words() -> dict[str, str]:
    """The page fills in each `{fact}` itself."""
    return {
        "joinTitle": tr("Join a table"),
        "name": tr("Name"),
        "noName": tr("Type a name first."),
        "portrait": tr("Portrait"),
        "portraitNumber": tr("Portrait {number}"),
        "code": tr("Code"),
        "join": tr("Join"),
        "watch": tr("Watch", "a game, without a seat"),
        "language": tr("Language"),
        "menu": tr("Menu"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "leave": tr("Leave the table"),
        "chime": tr("Chime on my turn"),
        "chat": tr("Chat"),
        "quiet": tr("Nobody has said anything yet."),
        "say": tr("Say something"),
        "send": tr("Send"),
        "clock": tr("Clock"),
        "bank": tr("Time bank"),
        "nearlyOut": tr("Ten seconds left!"),
        "relinking": tr("The link to the host is lost. Trying again…"),
        "reopening": tr("The host's table is closed. You will be back in as soon as it opens."),
        "emptySlot": tr("empty slot"),
        "wholeMeld": tr("Whole meld"),
        "left": tr("Move left"),
        "right": tr("Move right"),
        "takeBack": tr("Take the card back"),
        "holding": tr("Choose where it goes."),
        "onTurn": tr("on turn"),
        "away": tr("Not connected"),
        "fresh": tr("new", "a marked piece"),
        "hinted": tr("advised", "a marked piece"),
        "spent": tr("gone", "a marked piece"),
        "swap": tr("can be swapped for an okey"),
        "dot": tr("fits a meld"),
        **{f"cause {cause}": cause_text(cause, "{place}") for cause in Cause},
    }
