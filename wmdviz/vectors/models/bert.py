"""A BERT encoder on ONNX Runtime, built from its safetensors file, which spares users PyTorch."""

import re
from collections.abc import Collection
from pathlib import Path

import numpy as np
import onnx.numpy_helper
import onnx.parser
import onnxruntime
from safetensors import safe_open

from wmdviz.arrays import Floats32, Indices

# Both built-in models have 12 heads. Each weight is called as in the file, with _ for a dot.
LAYER = """
<ir_version: 10, opset_import: ["": 23]>
layer (float[texts, length, 384] state) => (float[texts, length, 384] result) {
    query = dense(state, attention_self_query)
    key = dense(state, attention_self_key)
    value = dense(state, attention_self_value)
    attended = Attention<q_num_heads = 12, kv_num_heads = 12>(query, key, value)
    heard = dense(attended, attention_output_dense)
    summed = Add(heard, state)
    middle = LayerNormalization<epsilon = 1e-12>(
        summed, attention_output_LayerNorm_weight, attention_output_LayerNorm_bias
    )
    wide = dense(middle, intermediate_dense)
    active = Gelu(wide)
    narrow = dense(active, output_dense)
    total = Add(narrow, middle)
    result = LayerNormalization<epsilon = 1e-12>(
        total, output_LayerNorm_weight, output_LayerNorm_bias
    )
}
"""
LAYER = re.sub(
    r"(\w+) = dense\((\w+), (\w+)\)",
    r"\1_product = MatMul(\2, \3_weight) \1 = Add(\1_product, \3_bias)",
    LAYER,
)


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
        self._names = self._file.keys()
        self.depth = sum(name.endswith("query.bias") for name in self._names)
        self._layers = [self._layer(number) for number in range(self.depth)]

    def states(self, ids: Indices, layers: Collection[int]) -> dict[int, Floats32]:
        """(texts, length) ids -> (texts, length, dimensions) for each layer; 0 is the input."""
        state = self._embed(ids)
        found = {0: state} if 0 in layers else {}
        for number, layer in enumerate(self._layers[: max(layers, default=0)], start=1):
            [state] = layer.run(None, {"state": state})
            if number in layers:
                found[number] = state
        return found

    def _embed(self, ids: Indices) -> Floats32:
        distinct, places = np.unique(ids, return_inverse=True)
        state = np.concatenate([self._table[i : i + 1] for i in distinct.tolist()])[places]
        state += self._positions[: ids.shape[1]] + self._types[0]
        state -= state.mean(axis=2, keepdims=True)
        state /= np.sqrt(np.square(state).mean(axis=2, keepdims=True) + 1e-12)
        return state * self._scale + self._shift

    def _layer(self, number: int) -> onnxruntime.InferenceSession:
        model, prefix = onnx.parser.parse_model(LAYER), f"encoder.layer.{number}."
        model.graph.initializer.extend(
            onnx.numpy_helper.from_array(
                self._file.get_tensor(name).T, name.removeprefix(prefix).replace(".", "_")
            )
            for name in self._names
            if name.startswith(prefix)
        )
        options = onnxruntime.SessionOptions()
        # Work is done in the caller's thread. A pool would spin when idle, and not survive a fork.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # each layer's would keep its largest batch for good
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
