"""Language tags, and what differs between languages: direction, decimal mark and plurals."""

import re

PSEUDO = "pseudo"

_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
MISTAKEN = {"cn": "zh", "cz": "cs", "dk": "da", "gr": "el", "il": "he", "jp": "ja", "ua": "uk", "vn": "vi"}
"""Countries' codes that are no language's, with the language that is meant."""
_SLAVIC_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_ARABIC_MANY = "n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"
_PLURALS = {
    "id ja km ko lo ms my th vi zh": "nplurals=1; plural=0;",
    "am bn fa fr gu hi hy kn oc pt zu": "nplurals=2; plural=(n > 1);",
    "pt-PT": "nplurals=2; plural=(n != 1);",
    "is mk": "nplurals=2; plural=(n%10!=1 || n%100==11);",
    "be bs hr ru sr uk": f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_SLAVIC_FEW} ? 1 : 2);",
    "pl": f"nplurals=3; plural=(n==1 ? 0 : {_SLAVIC_FEW} ? 1 : 2);",
    "cs sk": "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
    "lt": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
    "lv": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);",
    "ro": "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
    "sl": "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
    "ga": "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4);",
    "cy": "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);",
    "ar": f"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : {_ARABIC_MANY});",
}


def parse_language(text: str) -> str:
    """The tag in its usual spelling: `pt_br` gives `pt-BR`."""
    if not _TAG.fullmatch(text):
        raise ValueError(f'"{text}" is not a language tag such as en, de or pt-BR')
    first, *rest = re.split("[-_]", text.lower())
    return "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def fallbacks(tag: str) -> list[str]:
    """The tag, then ever shorter ones."""
    parts = tag.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def is_right_to_left(tag: str) -> bool:
    language, *rest = tag.split("-")
    script = next((part for part in rest if len(part) == 4 and part.isalpha()), None)
    return script in ("Arab", "Hebr") if script else language in _RIGHT_TO_LEFT


def decimal_mark(tag: str) -> str:
    """The one that goes with the digits 0 to 9."""
    if tag == "en":
        return "."
    from icu4py.messageformat import MessageFormat

    sample = MessageFormat("{n, number}", f"{tag.replace('-', '_')}@numbers=latn").format({"n": 1.5})
    return "," if "," in sample else "."


def plural_forms(tag: str) -> str:
    """A PO file's Plural-Forms header."""
    rules = (rule for wanted in fallbacks(tag) for tags, rule in _PLURALS.items() if wanted in tags.split())
    return next(rules, "nplurals=2; plural=(n != 1);")
