"""How common words are in everyday language, from wordfreq."""

from functools import cache

from wmdviz.text import cjk

KOREAN_ENDING = 3e-4  # the frequency from which a morpheme can be a word's ending


@cache
def frequencies(language: str) -> dict[str, float]:
    """Word -> its share of running text, commonest first, down to one in a million."""
    import wordfreq  # slow to import, and a token list never needs it

    return wordfreq.get_frequency_dict(_listed(language), "small")


def frequency(word: str, language: str) -> float:
    """The word's share of running text, or 0 if it is rarer than one in a million."""
    import wordfreq

    # wordfreq's own look-up needs a further analyser for these three.
    if language == "ko":
        return _korean(word.casefold())
    if language in ("ja", "zh"):
        key = cjk.simplified(word) if language == "zh" else word
        return frequencies(language).get(key.casefold(), 0.0)
    return wordfreq.word_frequency(word, _listed(language), "small")


def commonest(language: str, size: int) -> dict[str, float]:
    """The head of `frequencies` as logarithms, without keeping the rest in memory."""
    import wordfreq

    found: dict[str, float] = {}
    bands = wordfreq.read_cBpack(wordfreq.available_languages("small")[language])
    for centibels, words in enumerate(bands):
        if len(found) >= size:
            break
        found |= dict.fromkeys(words, -centibels / 100)
    return found


@cache
def ordinary_words(language: str, size: int) -> list[str]:
    """An even spread of everyday words, past the function words at the head of the list."""
    words = [word for word in list(frequencies(language))[200:5000] if word.isalpha()]
    return words[:: max(1, len(words) // size)][:size]


@cache
def _listed(language: str) -> str:
    import wordfreq

    return language if language in wordfreq.available_languages("small") else "en"


def _korean(word: str) -> float:
    """The list holds morphemes, and a word is as common as its stem: 우리 in 우리는."""
    known = frequencies("ko")
    for cut in range(len(word), 0, -1):
        if word[:cut] in known and _are_endings(word[cut:], 3):
            return known[word[:cut]]
    return 0.0


def _are_endings(rest: str, most: int) -> bool:
    known = frequencies("ko")
    return not rest or (
        most > 0
        and any(
            known.get(rest[:cut], 0) >= KOREAN_ENDING and _are_endings(rest[cut:], most - 1)
            for cut in range(1, 4)
        )
    )
