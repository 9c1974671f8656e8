import pytest

from cardak.engine.endings import EndingError, Flaw
from cardak.engine.local_notation import cards_notation, respelt, tiles_notation
from cardak.engine.pineapple.scorer import box_notation

LANGUAGES = ("en", "tr", "ru", "pl")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("read", "typed", "notation"),
    [
        (cards_notation, "К 7 А", "K 7 A"),
        (cards_notation, "к+д+в, 18", "k+Q+J, 18"),
        (cards_notation, "K D W", "K Q J"),
        (cards_notation, "P kız V туз", "K Q J A"),
        (cards_notation, "Дч 7с Wp Kd D♦ Ж", "Qh 7c Js Kd Q♦ Ж"),
        (box_notation, "ДпВб10т", "Qs Jd 10c"),
        (box_notation, "qsqd10h", "qsqd10h"),
        (tiles_notation, "KIRMIZI 5, sari3 SİYAH 9 m7", "R5, Y3 K9 B7"),
        (tiles_notation, "Ж1 С2 Ч3 кр4 В5 черная 6", "Y1 B2 K3 R4 B5 K6"),
        (tiles_notation, "Ż1 n2 czar3 czerwona 4 zolta 5", "Y1 B2 K3 R4 Y5"),
        (tiles_notation, "okey 5 о 3 F 20 + * + 2", "okey 5 о 3 F 20 + * + 2"),
    ],
)
def test_each_languages_letters_are_read(read, typed, notation, language):
    assert read(typed, language) == notation


@pytest.mark.parametrize(
    ("read", "typed", "flaw", "readings"),
    [
        *((tiles_notation, one, Flaw.PRODUCT, {}) for one in ("3 * 2", "3*2", "3 x 2", "3 ＊ ok")),
        *((tiles_notation, one, Flaw.WHICH_COLOUR, {}) for one in ("К5", "S5", "cz 5")),
        (tiles_notation, "K5", Flaw.WHICH_COLOUR, dict.fromkeys(("en", "ru", "pl"), "K5")),
        (cards_notation, "Т", Flaw.ACE_OR_TEN, {"ru": "A"}),
        (box_notation, "Th", Flaw.ACE_OR_TEN, dict.fromkeys(("en", "tr", "pl"), "Th")),
        (box_notation, "Dk", Flaw.WHICH_SUIT, {}),
        (tiles_notation, "⑩ " * 60, Flaw.UNREADABLE, {}),
    ],
)
def test_what_has_two_readings_is_refused(read, typed, flaw, readings):
    assert {language: read(typed, language) for language in readings} == readings
    for language in set(LANGUAGES) - set(readings):
        with pytest.raises(EndingError) as raised:
            read(typed, language)
        assert raised.value.flaw is flaw


def test_stored_notation_is_respelt_to_the_same_pieces():
    assert tiles_notation(respelt("k9+K10 ok 3 * 2", "tr"), "tr") == "K9+K10 ok 3 okey 2"
    assert box_notation(respelt("Thtstd", "ru"), "ru") == "10h10s10d"
