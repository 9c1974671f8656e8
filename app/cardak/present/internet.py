"""The sentences that say whose servers carry a game over the internet."""

from cardak.net.internet import PUBLIC, ServerNameError, Servers
from cardak.present.language import tr


def carriers_text(servers: Servers) -> str:
    names = ", ".join(dict.fromkeys([servers.mailbox.host, servers.relay.host]))
    public = (servers.mailbox == PUBLIC.mailbox) + (servers.relay == PUBLIC.relay)
    whose = (
        tr("The game goes through the servers that you have chosen ({names}).", names=names),
        tr(
            "The game goes through your chosen server and a public one of the Magic Wormhole "
            "project ({names}).",
            names=names,
        ),
        tr(
            "The game goes through the public servers of the Magic Wormhole project ({names}).",
            names=names,
        ),
    )[public]
    secrecy = tr(
        "It is encrypted from end to end: they see your IP address, but no name, move or chat."
    )
    return f"{whose} {secrecy}"


def server_name_text(error: ServerNameError) -> str:
    example = "ws://example.org:4000/v1" if error.kind == "mailbox" else "tcp:example.org:4001"
    return tr(
        "“{text}” does not name a server. It should look like {example}.",
        text=error.text[:60],
        example=example,
    )
