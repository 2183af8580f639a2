"""Lines that were cut to fit a page, joined again."""

import regex

# These scripts put no space between words, so a line may end anywhere.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー\u3000-\u303f\uff00-\uff65]"

WRAP = "\ufdd0"  # never a character; marks a line end that is no end of a paragraph


def unwrapped(text: str) -> str:
    return regex.sub(rf"(?<={_UNSPACED}){WRAP}(?={_UNSPACED})", "", text).replace(WRAP, " ")


def is_unspaced(character: str) -> bool:
    return bool(regex.fullmatch(_UNSPACED, character))
