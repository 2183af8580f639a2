"""What a study found, in plain sentences. The page, the report and the command all say these."""

from wmdviz.errors import quote
from wmdviz.formatting import counted, listed, percent
from wmdviz.pairs import statistics
from wmdviz.pairs.statistics import Interval, Standing
from wmdviz.pairs.study import STOPPED, Axis, Study
from wmdviz.pairs.view import View
from wmdviz.text.language import name_of


def figure_name(study: Study) -> str:
    return "AUC" if study.yours and study.yours.is_label else "Spearman"


def verdict(study: Study) -> str:
    """Which measure follows the user's column best, and whether the rows can show that."""
    if not study.yours:
        return ""
    column = quote(study.yours.label)
    if not study.standings:
        return f"The measures cannot be judged: {column} does not tell the scored pairs apart."
    (name, best), *others = study.standings.items()
    leader, pairs = study.measures[name].label, counted(int(study.judged.sum()), "pair")
    figure = f"{figure_name(study)} {best.value:.3f}"
    chance = 0.5 if study.yours.is_label else 0.0
    if best.gap_interval is None:
        return f"{leader} follows {column} best ({figure}), but {pairs} cannot show a winner."
    if best.interval and best.interval[1] < chance:
        return f"Every measure goes against {column}. Is the column the other way round?"
    if (best.interval or (best.value,))[0] <= chance:
        return f"No measure follows {column} clearly better than chance. The highest has {figure}."
    close = [study.measures[name].label for name, found in others if not found.is_behind]
    if not close:
        return f"{leader} follows {column} best ({figure}), by more than noise would explain."
    rivals = "the other measures" if len(close) == len(others) else listed(close)
    return f"{leader} follows {column} best ({figure}), but {pairs} cannot tell it from {rivals}."


def method(study: Study) -> str:
    """What the figures mean, and which rows they come from."""
    assert study.yours
    meaning = "Spearman is 1 if a measure ranks the pairs as the column does, and 0 by chance."
    if study.yours.is_label:
        meaning = (
            "AUC is how often an alike pair is put nearer than one that is not; chance gives 0.5."
        )
    rows = int(study.judged.sum())
    parts = [meaning]
    if rows < len(study):
        parts.append(f"Only the {counted(rows, 'row')} with every value count, for all measures.")
    if next(iter(study.standings.values())).gap_interval is None:
        classes = f", with {statistics.FEWEST_OF_A_CLASS} of each label" * study.yours.is_label
        parts.append(f"Intervals need {statistics.FEWEST_ROWS} rows{classes}.")
    else:
        parts.append(
            f"Intervals are {statistics.CONFIDENCE:.0%}, from resampling the rows. A gap is "
            "measured on the same rows for both measures, so it can be sure where their intervals "
            "overlap."
        )
    return " ".join(parts)


def between_measures(view: View) -> str:
    x, y = (axis.likeness[view.drawn] for axis in (view.x, view.y))
    if view.y.is_yours or len(x) < statistics.FEWEST_ROWS:
        return ""
    return f"The two measures’ ranks correlate at {statistics.spearman(x, y):.2f} (Spearman)."


def at_threshold(view: View) -> str:
    if view.threshold is None:
        return ""
    false_alarms, misses = (int(rows.sum()) for rows in view.mistakes)
    wrong, total = false_alarms + misses, int(view.drawn.sum())
    low, high = map(percent, statistics.share_interval(wrong, total))
    rule = f"{view.x.label} {'≤' if view.x.is_distance else '≥'} {view.threshold:g}"
    fitted = " It was fitted to these pairs, so expect more on others."
    return (
        f"Taking {rule} as alike gets {wrong:,} of {counted(total, 'pair')} wrong "
        f"({percent(wrong / total)}, interval {low} to {high}): "
        f"{counted(false_alarms, 'false alarm')} and {misses:,} missed."
    ) + fitted * (view.threshold == view.best_threshold)


def notes(study: Study) -> list[str]:
    """All that was chosen, guessed or left out."""
    scoring = study.scoring
    stopped = study.problems.count(STOPPED)
    troubled = sum(map(bool, study.problems)) - stopped
    layer = scoring.in_context.layer if scoring.in_context else 0
    vectors = scoring.settings.vectors
    languages = sorted(set(map(name_of, scoring.languages))) or ["English"]
    found = f", for texts in {listed(languages)}"
    said = [
        *study.sheet.notes,
        study.judgement.note if study.judgement else "",
        f"Scored with the {vectors.name} vectors{found * (languages != ['English'])}.",
        f"WMD in context is from layer {layer}." * (layer != vectors.layers),
        *scoring.notes,
        f"Not fully scored: {counted(troubled, 'row')}." * bool(troubled),
        f"The run was stopped with {counted(stopped, 'row')} to go." * bool(stopped),
    ]
    return list(filter(None, said))


def problems(study: Study, most: int) -> list[str]:
    """Why the first few rows that lack a measure do so."""
    numbered = zip(study.sheet.table.numbers, study.problems, strict=True)
    lines = [f"Row {number}: {why}" for number, why in numbered if why and why != STOPPED]
    return lines[:most] + [f"And {len(lines) - most:,} more."] * (len(lines) > most)


def value(axis: Axis, row: int) -> str:
    number = axis.values[row]
    if number != number:
        return "–"
    if axis.is_label:
        return "alike" if number else "not alike"
    return f"{number:g}" if axis.is_yours else f"{number:.3f}"


def mistake(view: View, row: int) -> str:
    false_alarms, misses = view.mistakes
    return "false alarm" if false_alarms[row] else "missed" if misses[row] else ""


def interval(ends: Interval | None) -> str:
    return "{:.2f} to {:.2f}".format(*ends) if ends else ""


def gap(standing: Standing) -> str:
    if not standing.gap:
        return "highest"
    margin = f" ± {standing.gap_interval[1] - standing.gap:.3f}" if standing.gap_interval else ""
    return f"{standing.gap:.3f}{margin}"
