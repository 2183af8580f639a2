"""How numbers are written, everywhere."""

import math
from collections.abc import Sequence
from functools import lru_cache

SIMPLE = 24  # the largest denominator that still reads more easily than a decimal


@lru_cache(4096)  # a text's weights repeat
def fraction(mass: float) -> str:
    """1/4 or 5/12 where a mass is exactly that simple; otherwise three significant digits."""
    for below in range(1, SIMPLE + 1):
        above = round(mass * below)
        if abs(mass * below - above) < 1e-9 * mass or mass == 0:
            return f"{above}/{below}" if below > 1 else str(above)
    return f"{mass:.3g}" if mass >= 0.001 else f"{mass:.5f}" if mass >= 1e-5 else f"{mass:.0e}"


def percent(share: float) -> str:
    """Says 0% or 100% only when that is so."""
    if 1e-9 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def addends(parts: Sequence[float], total: float) -> list[str]:
    """The parts to four decimals, each rounded up or down so that they sum to the total shown."""
    units = [math.floor(part * 10_000) for part in parts]
    missing = round(round(total, 4) * 10_000) - sum(units)
    for i in sorted(range(len(parts)), key=lambda i: units[i] - parts[i] * 10_000)[:missing]:
        units[i] += 1
    return [f"{unit / 10_000:.4f}" for unit in units]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], most: int | None = None) -> str:
    """As in a sentence. Those past the first `most` are only counted."""
    if most is not None and len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else items[0]
