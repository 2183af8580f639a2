"""What is written on a map, flat or not: the marks' names, and mass × cost on the arrows."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from wmdviz.arrays import Floats
from wmdviz.explain import palette
from wmdviz.explain.projection import Projection
from wmdviz.figures import canvas, labels
from wmdviz.figures.labels import Placed
from wmdviz.figures.scene import Scene

ELBOW_ROOM = 22
AREA_PER_NAME = 6_500  # square pixels; any more names and the map turns into a word cloud
MOST_TERMS = 15
FEW, MANY = 24, 40  # marks


class Writing(NamedTuple):
    """A name's spot is its mark. A term's is the number of marks plus that of its flow."""

    names: list[Placed]
    terms: list[Placed]
    texts: dict[int, str]  # by spot, in Plotly's markup
    size: int


def write(scene: Scene, pixels: Floats, area: Floats, lines: Floats) -> Writing:
    """`pixels` (spots, 2) has the marks, then the arrows' middles. `lines` are points to avoid."""
    words = scene.projection.words
    size = 15 if len(words) <= FEW and area[0] > 480 else 13
    # In a crowd, a name on a faded mark is taken for its neighbour's.
    spots = pixels[scene.marks]
    clear = ((cdist(spots, spots) < ELBOW_ROOM).sum(axis=1) == 1) | (len(words) <= FEW)
    named = [mark for i, mark in enumerate(scene.marks) if mark in scene.lit or clear[i]]
    named = named[: max(FEW, int(area.prod() / AREA_PER_NAME))]
    texts = {mark: canvas.label(words[mark]) for mark in named}
    for number, flow in enumerate(scene.flows[:MOST_TERMS]):
        own = scene.followed.intersection(scene.ends[number])
        if own or (not scene.followed and len(words) <= MANY):
            texts[len(words) + number] = canvas.term(flow.mass, flow.cost)
    widths = {
        spot: canvas.text_width(text, size) * (1.1 if spot in scene.followed else 1)  # bold
        for spot, text in texts.items()
    }
    radii = np.append(scene.sizes / 2, np.full(len(pixels) - len(words), 4))
    placed = labels.place(pixels, radii, widths, named, size, area, lines)
    if len(words) <= FEW and (lost := set(named).difference(label.spot for label in placed)):
        first = {mark: widths[mark] for mark in lost} | widths  # they were crowded out
        again = labels.place(pixels, radii, first, named, size, area, lines)
        placed = max(placed, again, key=lambda found: sum(f.spot < len(words) for f in found))
    names = [label for label in placed if label.spot < len(words)]
    styled = {spot: _styled(scene, spot, canvas.plain(text)) for spot, text in texts.items()}
    return Writing(names, placed[len(names) :], styled, size)


def _styled(scene: Scene, spot: int, text: str) -> str:
    if spot >= len(scene.projection.words):
        return f"<i>{text}</i>"
    if spot not in scene.lit:
        return f'<span style="fill-opacity:0.62">{text}</span>'
    if len(scene.projection.words) <= FEW:
        text = _tinted(scene.projection, spot, text)
    return f"<b>{text}</b>" if spot in scene.followed else text


def _tinted(projection: Projection, mark: int, text: str) -> str:
    """Partners often lie on one spot, and in context share a name. The tint says which is which."""
    source, target = projection.source_weights[mark], projection.target_weights[mark]
    colour = palette.SHARED if source and target else palette.SOURCE if source else palette.TARGET
    return f'<span style="fill:color-mix(in srgb,{colour} 68%,currentColor)">{text}</span>'
