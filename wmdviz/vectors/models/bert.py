"""A BERT encoder's forward pass in NumPy, which spares users PyTorch."""

from pathlib import Path

import numpy as np
from safetensors import safe_open
from scipy.special import ndtr

from wmdviz.arrays import Floats32, Indices

HEADS = 12  # in both built-in models
TOKEN_TABLE = "embeddings.word_embeddings.weight"
# BLAS rounds differently on very few rows, which would tie a word's vector to its batch.
FEWEST_ROWS = 8


class Bert:
    def __init__(self, path: Path) -> None:
        self._file = safe_open(path, framework="numpy")
        names = self._file.keys()
        # The token table is most of the file, so it stays on disk and is read by the row.
        self._table = self._file.get_slice(TOKEN_TABLE)
        self._weights: dict[str, Floats32] = {
            name: self._file.get_tensor(name) for name in names if name != TOKEN_TABLE
        }
        self._layers = sum(name.endswith("query.bias") for name in names)

    def encode(self, tokens: Indices) -> Floats32:
        """(words, length) token ids -> (words, dimensions), the mean of the last layer."""
        words, length = tokens.shape
        if tokens.size < FEWEST_ROWS:
            return self.encode(np.tile(tokens, (2, 1)))[:words]
        state = self._embed(tokens)
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(state, length, f"{layer}.attention.self")
            state += self._dense(attended, f"{layer}.attention.output.dense")
            state = self._normalize(state, f"{layer}.attention.output")
            wide = self._dense(state, f"{layer}.intermediate.dense")
            wide *= ndtr(wide)  # GELU
            state += self._dense(wide, f"{layer}.output.dense")
            state = self._normalize(state, f"{layer}.output")
        return state.reshape(words, length, -1).mean(axis=1)

    def _embed(self, tokens: Indices) -> Floats32:
        distinct, places = np.unique(tokens, return_inverse=True)
        state = np.concatenate([self._table[i : i + 1] for i in distinct.tolist()])[places]
        state += self._weights["embeddings.position_embeddings.weight"][: tokens.shape[1]]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        return self._normalize(state.reshape(tokens.size, -1), "embeddings")

    def _attend(self, state: Floats32, length: int, name: str) -> Floats32:
        size = state.shape[1] // HEADS
        query, key, value = (
            self._dense(state, f"{name}.{part}").reshape(-1, length, HEADS, size).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / size**0.5
        shares = np.exp(scores - scores.max(axis=3, keepdims=True))
        shares /= shares.sum(axis=3, keepdims=True)
        return (shares @ value).swapaxes(1, 2).reshape(state.shape)

    def _dense(self, state: Floats32, name: str) -> Floats32:
        result = state @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _normalize(self, state: Floats32, name: str) -> Floats32:
        state -= state.mean(axis=1, keepdims=True)
        state /= np.sqrt(np.square(state).mean(axis=1, keepdims=True) + 1e-12)
        state *= self._weights[f"{name}.LayerNorm.weight"]
        state += self._weights[f"{name}.LayerNorm.bias"]
        return state
