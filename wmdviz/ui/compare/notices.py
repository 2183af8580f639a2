"""What must be said beside the result about how the pair came to be as it is."""


def notices() -> list[str]:
    return []
