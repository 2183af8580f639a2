"""A BERT encoder on ONNX Runtime, with the weights of its safetensors file."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from itertools import accumulate, groupby, pairwise
from pathlib import Path

import numpy as np
import onnxruntime
from safetensors import safe_open

from wmdviz.arrays import Floats32, Indices

GRAPH = files(__package__) / "layer.onnx"  # its source is layer.onnxtxt
PARTS = {  # what the graph calls each part of a layer -> what the weights file does
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "merge": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}


class Bert:
    def __init__(self, path: Path) -> None:
        self._file = safe_open(path, framework="numpy")
        # The token table is most of the file, so it stays on disk and is read by the row.
        self._table = self._file.get_slice("embeddings.word_embeddings.weight")
        self._positions, self._types, self._scale, self._shift = (
            self._file.get_tensor(f"embeddings.{name}")
            for name in (
                "position_embeddings.weight",
                "token_type_embeddings.weight",
                "LayerNorm.weight",
                "LayerNorm.bias",
            )
        )
        names = self._file.keys()
        self.depth = sum(name.endswith("query.bias") for name in names)
        self._layers = [_session(self.weights(layer)) for layer in range(1, self.depth + 1)]

    def states(
        self, texts: Sequence[Sequence[int]], layers: Collection[int]
    ) -> dict[int, list[Floats32]]:
        """For each layer, each text's (length, dimensions) states. Layer 0 is the input.

        Nothing is padded, so a text's states do not depend on the other texts, to the last bit.
        """
        lengths = [len(ids) for ids in texts]
        state = self._embed(np.concatenate(texts), np.concatenate([np.arange(n) for n in lengths]))
        groups = [(len(list(alike)), length, -1) for length, alike in groupby(lengths)]
        shapes = np.array(groups, dtype=np.int64)
        layout = {"shapes": shapes, "sizes": shapes[:, 0] * shapes[:, 1]}
        found = {0: state}
        for number, layer in enumerate(self._layers[: max(layers, default=0)], start=1):
            [state] = layer.run(None, {"state": state, **layout})
            found[number] = state
        spans = list(pairwise(accumulate(lengths, initial=0)))
        return {n: [found[n][0, start:end] for start, end in spans] for n in layers}

    def _embed(self, ids: Indices, positions: Indices) -> Floats32:
        state = np.concatenate([self._table[i : i + 1] for i in ids.tolist()])[None]
        state += self._positions[positions] + self._types[0]
        state -= state.mean(axis=2, keepdims=True)
        state /= np.sqrt(np.square(state).mean(axis=2, keepdims=True) + 1e-12)
        return state * self._scale + self._shift

    def weights(self, layer: int) -> dict[str, Floats32]:
        """What the graph needs to be this layer, counted from 1."""
        return {
            f"{ours}_{kind}": np.ascontiguousarray(
                self._file.get_tensor(f"encoder.layer.{layer - 1}.{theirs}.{kind}").T
            )
            for ours, theirs in PARTS.items()
            for kind in ("weight", "bias")
        }


def _session(weights: dict[str, Floats32]) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
    options.add_external_initializers(list(weights), values)  # the session makes its own copies
    # Work is done in the caller's thread. A pool would spin when idle, and not survive a fork.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # each layer's would keep its largest batch for good
    return onnxruntime.InferenceSession(
        GRAPH.read_bytes(), options, providers=["CPUExecutionProvider"]
    )
