"""Waits for one step of making a link, and names the cause if it fails."""

from typing import Any

from twisted.internet import reactor as _reactor
from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.defer import TimeoutError as TimedOutError
from twisted.internet.error import ConnectError, ConnectingCancelledError, DNSLookupError
from wormhole.errors import ServerError, WormholeClosed, WormholeError, WrongPasswordError

from cardak.net.wire import Cause

_FAILURES = (
    *(WormholeError, WormholeClosed, TimedOutError, CancelledError),
    *(ConnectError, ConnectingCancelledError, DNSLookupError),
)
reactor: Any = _reactor


class MissedError(Exception):
    """No link was made. Without a `cause`, the door was busy or spoilt."""

    def __init__(self, cause: Cause | None) -> None:
        self.cause = cause


async def within(seconds: float, step: Deferred[Any], cause: Cause | None) -> Any:
    """The result of a step. Raises `MissedError`, with this cause unless there is a plainer."""
    try:
        return await step.addTimeout(seconds, reactor)
    except WrongPasswordError:
        raise MissedError(Cause.WRONG_KEY) from None
    except ServerError:
        raise MissedError(None) from None
    except _FAILURES:
        raise MissedError(cause) from None
