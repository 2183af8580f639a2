"""How well measures agree with a column of scores or labels, and how much of that is noise.

Throughout, a higher value means more alike, so a distance comes negated.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.stats import binomtest

from wmdviz.arrays import Floats, Indices, Mask

RESAMPLES = 1_000
CONFIDENCE = 0.95
FEWEST_ROWS, FEWEST_OF_A_CLASS = 20, 5  # with fewer, resampling understates the noise

Interval = tuple[float, float]


class Standing(NamedTuple):
    """How one measure did."""

    value: float  # Spearman's correlation, or the AUC
    interval: Interval | None
    gap: float  # how far it is behind the highest value
    gap_interval: Interval | None

    @property
    def is_behind(self) -> bool:
        """Whether the gap is more than noise would explain."""
        return self.gap_interval is not None and self.gap_interval[0] > 0


def standings(measures: Floats, truth: Floats | Mask) -> list[Standing]:
    """Judge measures (k, n) by their correlation with scores (n,), or their AUC for labels (n,).

    Every measure is judged on the same resamples of the rows. Measures tend to fail on the same
    rows, so the gap between two is known far better than their own intervals suggest.
    """
    groups = [_tie_groups(values) for values in (truth, *measures)]
    judge = _auc if truth.dtype == bool else _spearman
    values = judge(groups, np.ones(len(truth)))
    gaps = values.max() - values
    if not is_enough(truth):
        return [Standing(v, None, g, None) for v, g in zip(values, gaps, strict=True)]
    resampled = np.array([judge(groups, counts) for counts in _resamples(truth)])
    lows, highs = np.quantile(resampled, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=0)
    margins = _margins(resampled - values)[values.argmax()]
    return [
        # If no resample differs, as when no pair is out of order, the noise cannot be told.
        Standing(value, (low, high) if low < high else None, gap, (gap - margin, gap + margin))
        for value, low, high, gap, margin in np.array(
            [values, lows, highs, gaps, margins]
        ).T.tolist()
    ]


def is_enough(truth: Floats | Mask) -> bool:
    """Whether there are enough rows for intervals."""
    if truth.dtype == bool and min(truth.sum(), len(truth) - truth.sum()) < FEWEST_OF_A_CLASS:
        return False
    return len(truth) >= FEWEST_ROWS


def spearman(a: Floats, b: Floats) -> float:
    return _spearman([_tie_groups(a), _tie_groups(b)], np.ones(len(a))).item()


def share_interval(count: int, total: int) -> Interval:
    """Wilson's interval, which holds up for a share near 0 or 1."""
    low, high = binomtest(count, total).proportion_ci(CONFIDENCE, "wilson")
    return low, high


def percentiles(values: Floats) -> Floats:
    """For each of the values (n,), the share that lie below it. A tie counts half; NaN stays."""
    known = ~np.isnan(values)
    ranks = _ranks(_tie_groups(values), known.astype(float))
    return np.where(known, ranks / max(1, known.sum()), np.nan)


def best_cut(values: Floats, labels: Mask) -> float:
    """The cut that gets the largest share of each class right, on average over the two.

    Values at or above it count as alike. It is the shortest decimal near the middle of its gap.
    """
    levels, groups = np.unique(values, return_inverse=True)
    if len(levels) == 1:
        return float(levels[0])
    yes, no = (np.bincount(groups, side) / side.sum() for side in (labels, ~labels))
    last_below = np.cumsum(no - yes)[:-1].argmax()
    low, high = levels[last_below : last_below + 2].tolist()
    cuts = (round((low + high) / 2, decimals) for decimals in range(2, 17))
    return next((cut for cut in cuts if low < cut < high), high)


def _tie_groups(values: Floats | Mask) -> Indices:
    """Each value's place among the distinct values. Sorting once serves every resample."""
    return np.unique(values, return_inverse=True)[1]


def _ranks(groups: Indices, counts: Floats) -> Floats:
    """Each row's rank, less a half, when row i is taken counts[i] times. Ties share their mean."""
    sizes = np.bincount(groups, counts)
    return (sizes.cumsum() - sizes / 2)[groups]


def _spearman(groups: list[Indices], counts: Floats) -> Floats:
    """The correlation of the first column's ranks with each other's; 0 for one that is constant."""
    ranks = np.array([_ranks(column, counts) for column in groups]) - counts.sum() / 2
    spread = np.sqrt(ranks**2 @ counts)
    return ranks[1:] @ (ranks[0] * counts) / np.maximum(spread[1:] * spread[0], 1e-300)


def _auc(groups: list[Indices], counts: Floats) -> Floats:
    """The chance that a yes outranks a no, as in the Mann-Whitney test. The labels come first."""
    yes = counts * groups[0]
    rank_sums = np.array([_ranks(column, counts) @ yes for column in groups[1:]])
    return (rank_sums / yes.sum() - yes.sum() / 2) / (counts.sum() - yes.sum())


def _resamples(truth: Floats | Mask) -> Iterator[Floats]:
    """How often each row is drawn, with replacement. Each class of labels keeps its size."""
    random = np.random.default_rng(0)  # one table always gives the same intervals
    rows = np.arange(len(truth))
    classes = [rows[truth == 1], rows[truth == 0]] if truth.dtype == bool else [rows]
    for _ in range(RESAMPLES):
        drawn = np.concatenate([random.choice(members, len(members)) for members in classes])
        yield np.bincount(drawn, minlength=len(rows)).astype(float)


def _margins(errors: Floats) -> Floats:
    """From errors (resamples, k), a margin for the gap between any two measures; (k, k).

    The leader is picked after the fact, so the margins must hold for all gaps at once. They are
    as many standard errors as the worst gap of a resample stays within.
    """
    gap_errors = errors[:, :, None] - errors[:, None, :]
    standard = gap_errors.std(axis=0)
    worst = (np.abs(gap_errors) / np.maximum(standard, 1e-12)).max(axis=(1, 2))
    return np.quantile(worst, CONFIDENCE) * standard
