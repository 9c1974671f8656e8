import pytest

from cardak.net.invitation import (
    USUAL_PORT,
    Flaw,
    Invitation,
    InvitationError,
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
        ("", Flaw.NO_ADDRESS),
        ("K7M-4Q0", Flaw.NO_ADDRESS),
        ("192.168.1 K7M-4Q0", Flaw.NO_ADDRESS),
        ("192.168.1.300 K7M-4Q0", Flaw.BAD_ADDRESS),
        ("192.168.1.20:70000 K7M-4Q0", Flaw.BAD_PORT),
        ("192.168.1.20", Flaw.NO_CODE),
        ("192.168.1.20 K7M-4Q", Flaw.NO_CODE),
    ],
)
def test_what_is_missing_is_named(text, flaw):
    with pytest.raises(InvitationError) as caught:
        read_invitation(text)
    assert caught.value.flaw is flaw


def test_every_code_reads_back():
    for invitation in (Invitation(HOME, 5000, new_code()) for _ in range(300)):
        assert read_invitation(str(invitation).lower()) == invitation
