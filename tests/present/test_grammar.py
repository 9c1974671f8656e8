"""Cases and suffixes. The sentences that use them are in tests/ui/test_wording.py."""

import pytest

from cardak.present.grammar import inflect
from cardak.present.language import speaking, tr, tr_n

TURKISH = {
    "acc": "1'i 2'yi 3'ü 4'ü 5'i 6'yı 7'yi 8'i 9'u 10'u 11'i 12'yi 13'ü 0'ı 20'yi 30'u 40'ı 50'yi "
    "60'ı 70'i 80'i 90'ı 100'ü 101'i 1000'i",
    "dat": "1'e 2'ye 3'e 6'ya 9'a 10'a 40'a Cavit'e Bedia'ya IŞIK'a Ömür'e",
    "gen": "1'in 2'nin 3'ün 6'nın 9'un 10'un Fehmi'nin Turgut'un",
    "ins": "1'le 2'yle 3'le 6'yla 9'la 10'la",
}


@pytest.mark.parametrize("case", TURKISH)
def test_a_turkish_suffix_follows_the_sound_of_a_number_or_name(case):
    words = TURKISH[case].split()
    assert [inflect("tr", word.partition("'")[0], case) for word in words] == words


@pytest.mark.parametrize(
    ("language", "text", "case", "expected"),
    [
        ("tr", "sahte okey", "Acc", "Sahte okeyi"),
        ("tr", "karo vale", "acc", "karo valeyi"),
        ("tr", "kupa kız", "ins", "kupa kızla"),
        ("tr", "ikili", "Dat", "İkiliye"),
        ("tr", "Zarife Hanım", "dat", "Zarife Hanım'a"),
        ("ru", "синяя 7", "acc", "синюю 7"),
        ("ru", "ложный джокер", "ins", "ложным джокером"),
        ("ru", "туз пик", "Gen", "Туза пик"),
        ("ru", "8 треф", "acc", "8 треф"),
        ("pl", "żółta 3", "gen", "żółtej 3"),
        ("pl", "dama kier", "acc", "damę kier"),
        ("pl", "fałszywy joker", "acc", "fałszywego jokera"),
        ("en", "red 13", "Nom", "Red 13"),
    ],
)
def test_names_of_pieces_take_their_cases(language, text, case, expected):
    assert inflect(language, text, case) == expected


def test_a_translation_asks_for_a_case_whenever_it_is_filled_in():
    with speaking("tr", lambda *_: "{name} {tile:acc} attı. {tile:Nom}!"):
        facts = {"name": "{tile:acc}", "tile": "mavi 6"}
        said = [tr("", **facts), tr("").format(**facts), tr_n("", "", 2, **facts)]
    assert said == ["{tile:acc} mavi 6'yı attı. Mavi 6!"] * 3
    assert {type(text) for text in said} == {str}
