"""Puts a fact into the case that a translation asks for, as in `{tile:acc}`.

Turkish suffixes follow from how a word or a number sounds. Russian and Polish decline the names of
tiles and cards only, and leave every other word as it is.

>>> inflect("tr", "kırmızı 13", "acc"), inflect("ru", "дама пик", "Ins")
("kırmızı 13'ü", 'Дамой пик')
"""

import re

#: The cases that each language may ask for. With a capital, the fact starts a sentence.
CASES = {
    "en": ("nom",),
    "tr": ("nom", "acc", "dat", "gen", "ins"),
    "ru": ("nom", "acc", "gen", "ins"),
    "pl": ("nom", "acc", "gen", "ins"),
}
#: A placeholder with a case: its name and the case.
INFLECTED = re.compile(r"\{(\w+):([A-Za-z]{3})\}")

#: Each word in the order of its language's `CASES`.
_DECLENSIONS = {
    "ru": """
        жёлтая жёлтую жёлтой жёлтой; синяя синюю синей синей;
        чёрная чёрную чёрной чёрной; красная красную красной красной;
        окей окей окея океем; ложный ложный ложного ложным; джокер джокер джокера джокером;
        валет валета валета валетом; дама даму дамы дамой;
        король короля короля королём; туз туза туза тузом;
        двойка двойку двойки двойкой; тройка тройку тройки тройкой;
        четвёрка четвёрку четвёрки четвёркой; пятёрка пятёрку пятёрки пятёркой;
        шестёрка шестёрку шестёрки шестёркой; семёрка семёрку семёрки семёркой;
        восьмёрка восьмёрку восьмёрки восьмёркой; девятка девятку девятки девяткой;
        десятка десятку десятки десяткой
    """,
    "pl": """
        żółta żółtą żółtej żółtą; niebieska niebieską niebieskiej niebieską;
        czarna czarną czarnej czarną; czerwona czerwoną czerwonej czerwoną;
        okey okeya okeya okeyem; fałszywy fałszywego fałszywego fałszywym;
        joker jokera jokera jokerem; walet waleta waleta waletem; dama damę damy damą;
        król króla króla królem; as asa asa asem;
        dwójka dwójkę dwójki dwójką; trójka trójkę trójki trójką;
        czwórka czwórkę czwórki czwórką; piątka piątkę piątki piątką;
        szóstka szóstkę szóstki szóstką; siódemka siódemkę siódemki siódemką;
        ósemka ósemkę ósemki ósemką; dziewiątka dziewiątkę dziewiątki dziewiątką;
        dziesiątka dziesiątkę dziesiątki dziesiątką
    """,
}

_UNITS = "sıfır bir iki üç dört beş altı yedi sekiz dokuz"
_TENS = "yüz on yirmi otuz kırk elli altmış yetmiş seksen doksan"
#: The narrow and the wide vowel of a suffix, by the last vowel of the word.
_HARMONY = {
    **dict.fromkeys("aıâ", ("ı", "a")),
    **dict.fromkeys("eiî", ("i", "e")),
    **dict.fromkeys("ouû", ("u", "a")),
    **dict.fromkeys("öü", ("ü", "e")),
}


def inflect(language: str, text: str, case: str) -> str:
    plain = case.lower()
    if language == "tr" and plain != "nom":
        text = _suffixed(text, plain)
    elif language in _DECLENSIONS:
        place = CASES[language].index(plain)
        words = map(str.split, _DECLENSIONS[language].split(";"))
        declined = {forms[0]: forms[place] for forms in words}
        text = " ".join(declined.get(word, word) for word in text.split(" "))
    return text if case == plain else capitalised(language, text)


def capitalised(language: str, text: str) -> str:
    first = text[:1].replace("i", "İ") if language == "tr" else text[:1]
    return first.upper() + text[1:]


def _suffixed(text: str, case: str) -> str:
    """A number or a proper name is parted from its suffix by an apostrophe."""
    last = text.rpartition(" ")[2]
    number = re.search(r"[0-9]+$", last)
    sound = _last_word(int(number[0])) if number else last.replace("I", "ı").replace("İ", "i")
    sound = sound.lower()
    narrow, wide = _HARMONY[next((one for one in reversed(sound) if one in _HARMONY), "e")]
    link, suffix = {
        "acc": ("y", narrow),
        "dat": ("y", wide),
        "gen": ("n", f"{narrow}n"),
        "ins": ("y", f"l{wide}"),
    }[case]
    apostrophe = "'" if number or not last.islower() else ""
    return text + apostrophe + link * (sound[-1:] in _HARMONY) + suffix


def _last_word(number: int) -> str:
    """The word on which a number ends when it is said in Turkish."""
    if number % 10 or not number:
        return _UNITS.split()[number % 10]
    return _TENS.split()[number // 10 % 10] if number % 1000 else "bin"
