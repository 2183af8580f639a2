"""Guess a text's language from its script. Any text in Latin script counts as English."""

import regex

# Greek is left out of this one because English science is full of lone Greek letters.
FOREIGN_LETTER = regex.compile(r"[\p{L}--[\p{Latin}\p{Greek}\p{Common}]]", regex.V1)
KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")

_LATIN = regex.compile(r"\p{Latin}+")
_OTHER = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]+", regex.V1)
_LONE_GREEK = regex.compile(r"(?<!\p{Greek})\p{Greek}(?!\p{Greek})")
_SCRIPTS = {
    language: regex.compile(rf"\p{{{script}}}")
    for language, script in {
        "zh": "Han", "ko": "Hangul", "ru": "Cyrillic", "ar": "Arabic",
        "el": "Greek", "he": "Hebrew", "hi": "Devanagari",
    }.items()
}  # fmt: skip
FOREIGN_SHARE = 0.05  # of the letters; below it, an English text is only quoting a name


def language_of(text: str) -> str:
    """An ISO 639 code: "en" for Latin script, "und" for a script with no entry above."""
    if text.isascii():
        return "en"
    other = "".join(_OTHER.findall(_LONE_GREEK.sub("", text)))
    latin = sum(map(len, _LATIN.findall(text)))
    if len(other) <= FOREIGN_SHARE * (len(other) + latin):
        return "en"
    if len(KANA.findall(other)) > 0.05 * len(other):
        return "ja"
    counts = {language: len(script.findall(other)) for language, script in _SCRIPTS.items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else "und"
