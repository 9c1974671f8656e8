from itertools import product

import pytest

from cardak.net.invitation import (
    USUAL_PORT,
    Invitation,
    InvitationError,
    InvitationFlaw,
    new_code,
    read_invitation,
)

HOME = "192.168.1.20"


@pytest.mark.parametrize(
    "text",
    [
        "192.168.1.20 K7M-4Q0",
        "\ufeff  192.168.1.20\r\n\tk7m4qo\u200b\n",
        "K7M 4Q0 192.168.1.20",
        "192,168,1,20 k7m–4q0",
        "192.168.001.020:47101/K7M-4Q0",
        "１９２.１６８.１.２０　Ｋ７Ｍ－４Ｑ０",
        "192.168.1.20 К7М-4QО",
        "Address: 192.168.1.20. Code: K7M - 4Q0.",
        "[25.12.2026 18:04:11] Ayşe: Çardak please, at “192.168.1.20”, secret k7m4q0 thanks!",
        "http://192.168.1.20/ K7M_4Q0",
    ],
)
def test_an_invitation_is_found_however_it_came(text):
    assert read_invitation(text) == (HOME, USUAL_PORT, "K7M4Q0")


@pytest.mark.parametrize(
    ("text", "invitation"),
    [
        ("192.168.1.20:5000 123-456", (HOME, 5000, "123456")),
        ("192.168.1.20 123456", (HOME, USUAL_PORT, "123456")),
        ("192.168.1.20, port 5000, code ıl1-abc", (HOME, 5000, "111ABC")),
        ("[fd7a:115c::1]:5000 ABC-DEF", ("fd7a:115c::1", 5000, "ABCDEF")),
        ("Ayse-PC.local ABCDEF", ("ayse-pc.local", USUAL_PORT, "ABCDEF")),
        ("[18:04:11] ayse.local ABC-DEF", ("ayse.local", USUAL_PORT, "ABCDEF")),
        ("kitchen:81 abc-def", ("kitchen", 81, "ABCDEF")),
    ],
)
def test_other_places(text, invitation):
    assert read_invitation(text) == invitation
    assert read_invitation(str(Invitation(*invitation))) == invitation


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("", InvitationFlaw.NO_ADDRESS),
        ("K7M-4Q0", InvitationFlaw.NO_ADDRESS),
        ("192.168.1 K7M-4Q0", InvitationFlaw.NO_ADDRESS),
        ("192.168.1.300 K7M-4Q0", InvitationFlaw.BAD_ADDRESS),
        ("192.168.1.20:70000 K7M-4Q0", InvitationFlaw.BAD_PORT),
        ("192.168.1.20", InvitationFlaw.NO_CODE),
        ("192.168.1.20 K7M-4Q", InvitationFlaw.NO_CODE),
    ],
)
def test_what_is_missing_is_named(text, flaw):
    with pytest.raises(InvitationError) as caught:
        read_invitation(text)
    assert caught.value.flaw is flaw


def test_every_code_reads_back():
    for invitation in (Invitation(HOME, 5000, new_code()) for _ in range(300)):
        assert read_invitation(str(invitation).lower()) == invitation


MESSAGES = [
    # WhatsApp
    "[25.12.26, 19:45:10] Ayşe: {}",
    "[19:45, 25.12.2026] Ayşe: {}",
    "\u200e[12/25/26, 7:45:10\u202fPM] Jan-Eva: {}",
    "25.12.2026, 19:45 - Борис: {}",
    "25.12.26,19:45 - +48 601 234 567: {}",
    "[25.12.26 19.45.10] +90 532 123 45 67: *{}*",
    "25.12.2026 ÖS 7:45 - Mehmet: hadi gel _{}_",
    "[25.12, 19:45] Łucja: {}\n[25.12, 19:46] Marek1: już idę",
    # Telegram
    "Борис, [25.12.2026 19:45]\n{}",
    "Борис, [25 дек. 2026 г., 19:45:10]\nзаходи: {}\n\nАнна, [25.12.26 19:46]\nхорошо",
    "> Łucja:\n{}\nt.me/lucja",
    # Signal
    "Ayşe\n{}\n19:45",
    "[2026-12-25 19:45] ayse.01: {}",
    # Discord
    "ayse.yilmaz — Today at 7:45 PM\n{}",
    "marek.k99 — 25.12.2026, 19:45\n`{}`",
    "boris.petrov — Вчера, в 19:45\n{} (изменено)",
    "[19:45]ayse.yilmaz: {}",
    # SMS
    "Od: +48 601-234-567\npt., 25.12.2026, 19:45\n{}",
    "Kimden: 0532 123 456\n25 Ara 2026 Cum 19.45\n{} 25.12.26, 19:45",
    "Çardak 1.2.0.1: {}",
]


@pytest.mark.parametrize("message", MESSAGES)
def test_what_a_chat_app_adds_is_passed_over(message):
    for address in (HOME, "10.10.10.10", "25.12.26.19", "fd7a:11:22::1", "ayse.local"):
        for port, code in product((USUAL_PORT, 45), ("K7M4QX", "123456", "ABCDEF")):
            invitation = Invitation(address, port, code)
            for typed in (str(invitation), str(invitation).lower()):
                assert read_invitation(message.format(typed)) == invitation, typed


@pytest.mark.parametrize("message", MESSAGES)
def test_a_message_with_only_the_code_calls_nobody(message):
    with pytest.raises(InvitationError):
        read_invitation(message.format("K7M-4QX"))


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("10.0.0.5 K7M-4QX\n[19:46] A: 10.0.0.6 ABC-123", ["10.0.0.5 K7M-4QX", "10.0.0.6 ABC-123"]),
        ("10.0.0.5 or 10.0.0.6 with K7M-4QX", ["10.0.0.5 K7M-4QX", "10.0.0.6 K7M-4QX"]),
        ("10.0.0.5 K7M-4QX, no: ABC-123", ["10.0.0.5 K7M-4QX", "10.0.0.5 ABC-123"]),
        ("192. 168. 1. 20 K7M-4QX", ["192.168.1.20 K7M-4QX"]),
        ("I have 1.2.0.1 and it says K7M-4QX", ["1.2.0.1 K7M-4QX"]),
        ("ayse.yilmaz: K7M-4QX", ["ayse.yilmaz K7M-4QX"]),
        ("kitchen K7M-4QX", ["kitchen K7M-4QX"]),
        ("10.0.0.5 K7M-4QX" + " la" * 700, ["10.0.0.5 K7M-4QX"]),
    ],
)
def test_a_guess_is_offered_and_not_taken(text, choices):
    with pytest.raises(InvitationError) as caught:
        read_invitation(text)
    assert (caught.value.flaw, list(map(str, caught.value.choices))) == (
        InvitationFlaw.UNSURE,
        choices,
    )
