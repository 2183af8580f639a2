"""How common words are in everyday language, from wordfreq."""

from functools import cache


@cache
def frequencies(language: str) -> dict[str, float]:
    """Word -> its share of running text, commonest first, down to one in a million."""
    import wordfreq  # slow to import, and a plain distance never needs it

    known = language in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(language if known else "en", "small")


@cache
def ordinary_words(language: str, size: int) -> list[str]:
    """An even spread of everyday words, past the function words at the head of the list."""
    words = [word for word in list(frequencies(language))[200:5000] if word.isalpha()]
    return words[:: max(1, len(words) // size)][:size]
