"""Run as a script, this compiles the layer's graph from its source."""

import onnx.parser

from wmdviz.vectors.models.bert import GRAPH


def compiled():
    return onnx.parser.parse_model(GRAPH.with_suffix(".onnxtxt").read_text("utf-8"))


def test_the_graph_is_what_its_source_says():
    assert onnx.load_from_string(GRAPH.read_bytes()) == compiled()


if __name__ == "__main__":
    onnx.save(compiled(), GRAPH)
