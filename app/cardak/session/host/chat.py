"""A table's chat: how fast each member may speak, and what each has been there to hear."""

from collections import deque
from collections.abc import Callable

from cardak.session.protocol.messages import CHAT_KEPT, Remark
from cardak.session.token_bucket import TokenBucket

#: So many lines of chat at once, and then one in two seconds.
CHAT_BURST, CHAT_A_SECOND = 5, 0.5


class MemberChat:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowance = TokenBucket(CHAT_BURST, CHAT_A_SECOND, now)
        #: What has been said since they sat down, whether or not they were connected.
        self.heard: deque[Remark] = deque(maxlen=CHAT_KEPT)
