"""Keeps macOS from slowing a hidden window's timers, which would make its links fall silent.

The `appnope` package does not retain its activity, so Qt's autorelease pool would free it.
"""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

#: NSActivityUserInitiatedAllowingIdleSystemSleep: no App Nap, but the computer may still sleep.
_OPTIONS = 0x00EFFFFF
_FOUNDATION = "/System/Library/Frameworks/Foundation.framework/Foundation"


def prevent_app_nap() -> Callable[[], None]:
    """Opts out of App Nap until the returned function is called, once."""
    if sys.platform != "darwin":
        return lambda: None
    process = _send(_class(b"NSProcessInfo"), b"processInfo")
    text = ctypes.c_char_p(b"A game with friends")
    reason = _send(_class(b"NSString"), b"stringWithUTF8String:", text)
    begun = _send(process, b"beginActivityWithOptions:reason:", ctypes.c_uint64(_OPTIONS), reason)
    activity = _send(begun, b"retain")

    def allow() -> None:
        _send(process, b"endActivity:", activity)
        _send(activity, b"release")

    return allow


def _class(name: bytes) -> ctypes.c_void_p:
    return _call("objc_getClass", ctypes.c_char_p(name))


def _send(receiver: ctypes.c_void_p, selector: bytes, *arguments: object) -> ctypes.c_void_p:
    message = _call("sel_registerName", ctypes.c_char_p(selector))
    return _call("objc_msgSend", receiver, message, *arguments)


def _call(name: str, *arguments: Any) -> ctypes.c_void_p:
    """Calls the Objective-C runtime with a prototype for these arguments, as Arm requires."""
    function = ctypes.CDLL(_FOUNDATION)[name]
    function.argtypes, function.restype = [type(one) for one in arguments], ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))
