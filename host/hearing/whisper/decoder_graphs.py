"""Whisper's decoder as three graphs for ONNX Runtime, which keep its weights in 8 bits."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from host.audio.onnx import session

Arrays = Mapping[str, NDArray[Any]]

HEADS, HEAD_WIDTH = 8, 64
LAYERS = range(6)
_CONTRIB = "com.microsoft"
_LARGEST_DIGIT = np.array(63, np.float32)  # with an eighth bit, AVX2's sums of products would overflow
_BASE = np.array(2 * _LARGEST_DIGIT)
_ZERO_POINT, _ONE = np.array(64, np.uint8), np.array(1, np.float32)


def memory_graph(weights: Arrays, threads: int) -> Any:
    """Return a session that turns the encoder's `frames` into each layer's keys and then values."""
    graph, outputs = _Graph(weights), []
    for layer in LAYERS:
        keys, values = graph.split(graph.linear(f"{layer}.audio_kv", "frames"), 2)
        outputs += [graph.by_head(keys), graph.by_head(values)]
    return graph.session(outputs, threads)


def step_graph(weights: Arrays, adapter: Arrays, aligning_heads: Sequence[tuple[int, int]], threads: int) -> Any:
    """Return a session that runs some tokens' `embedded` rows through the decoder's layers.

    Its outputs are their states, their attention to the frames, and all the keys and values so far.
    `own mask` and `audio bias` are added to the attention's scores. `adapted` is 1 to use the adapter, or 0.
    """
    graph, state, past, aligning = _Graph(weights, adapter), "embedded", [], []
    for layer in LAYERS:
        query, *new = graph.split(graph.linear(f"{layer}.qkv", graph.norm(f"{layer}.own_norm", state)), 3)
        keys, values = (graph.op("Concat", f"own {2 * layer + i}", graph.by_head(new[i]), axis=1) for i in (0, 1))
        past += [keys, values]
        attended = graph.attended(graph.attention(query, keys, "own mask"), values)
        state = graph.op("Add", state, graph.linear(f"{layer}.own_out", attended))
        query = graph.linear(f"{layer}.audio_q", graph.norm(f"{layer}.audio_norm", state))
        attention = graph.attention(query, f"audio {2 * layer}", "audio bias")
        aligning += [graph.op("Gather", attention, np.array(head)) for at, head in aligning_heads if at == layer]
        attended = graph.attended(attention, f"audio {2 * layer + 1}")
        state = graph.op("Add", state, graph.linear(f"{layer}.audio_out", attended))
        hidden = graph.op("Gelu", graph.linear(f"{layer}.fc1", graph.norm(f"{layer}.fc_norm", state)))
        state = graph.op("Add", state, graph.linear(f"{layer}.fc2", hidden))
    return graph.session([graph.norm("norm", state), graph.op("Sum", *aligning), *past], threads)


def scores_graph(weights: Arrays, threads: int) -> Any:
    """Return a session that turns `states` into the log-probability of every token."""
    graph = _Graph(weights)
    return graph.session([graph.op("LogSoftmax", graph.linear("embedding", "states"))], threads)


class _Graph:
    """Builds an ONNX graph. Values are known by name, and one that no node makes is an input."""

    def __init__(self, weights: Arrays, adapter: Arrays | None = None) -> None:
        self._weights, self._adapter = weights, adapter or {}
        self._model = helper.make_model(
            helper.make_graph([], "decoder", [], []),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)],
        )
        self._graph = self._model.graph

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self._node(kind, inputs, 1, attributes)[0]

    def split(self, rows: str, parts: int, axis: int = 1) -> list[str]:
        return self._node("Split", [rows], parts, {"axis": axis, "num_outputs": parts})

    def linear(self, name: str, rows: str) -> str:
        weight, scale, bias = (self._weights[f"{name}.{part}"] for part in ("weight", "scale", "bias"))
        result = self.op("Add", self._product(rows, weight, scale), bias)
        if f"{name}.down" not in self._adapter:
            return result
        down, up, shift = (self._adapter[f"{name}.{part}"].astype(np.float32) for part in ("down", "up", "bias"))
        change = self.op("Gemm", self.op("MatMul", rows, down), up, shift)
        return self.op("Add", result, self.op("Mul", change, "adapted"))

    def norm(self, name: str, rows: str) -> str:
        return self.op("LayerNormalization", rows, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def by_head(self, rows: str) -> str:
        return self.op("Transpose", self.op("Reshape", rows, np.array([-1, HEADS, HEAD_WIDTH])), perm=[1, 0, 2])

    def attention(self, query: str, keys: str, bias: str) -> str:
        scaled = {"domain": _CONTRIB, "transB": 1, "alpha": HEAD_WIDTH**-0.5}
        return self.op("Softmax", self.op("Add", self.op("FusedMatMul", self.by_head(query), keys, **scaled), bias))

    def attended(self, attention: str, values: str) -> str:
        rows = self.op("Transpose", self.op("MatMul", attention, values), perm=[1, 0, 2])
        return self.op("Reshape", rows, np.array([-1, HEADS * HEAD_WIDTH]))

    def session(self, outputs: list[str], threads: int) -> Any:
        graph = self._graph
        made = {name for node in graph.node for name in node.output} | {each.name for each in graph.initializer}
        inputs = sorted({name for node in graph.node for name in node.input} - made)
        for listed, names in ((graph.input, inputs), (graph.output, outputs)):
            listed.extend(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names)
        with tempfile.TemporaryDirectory() as folder:  # given as bytes, the weights would be kept twice
            onnx.save(self._model, file := Path(folder, "graph.onnx"))
            return session(file, keeps_memory=False, threads=threads)

    def _product(self, rows: str, weight: NDArray[Any], scale: NDArray[Any]) -> str:
        """Multiply by an 8-bit matrix in plain integer arithmetic, which is quick on every processor.

        A few of Whisper's activations are so large that 8 bits would blur the rest, so each is written as two digits.
        ONNX Runtime's MatMulNBits has no quick kernel without AVX2, or ARM's dot product.
        """
        unit = self.op("Div", self.op("ReduceMax", self.op("Abs", rows), np.array([1])), _LARGEST_DIGIT)
        units = self.op("Div", rows, unit)
        remainder = self.op("Mul", self.op("Sub", units, self.op("Round", units)), _BASE)
        digits = self.op("QuantizeLinear", self.op("Concat", units, remainder, axis=0), _ONE, _ZERO_POINT)
        products = self.op("MatMulIntegerToFloat", digits, weight.T, _ONE, scale, _ZERO_POINT, domain=_CONTRIB)
        high, low = self.split(products, 2, axis=0)
        return self.op("Mul", self.op("Add", high, self.op("Div", low, _BASE)), unit)

    def _node(
        self, kind: str, inputs: Sequence[str | NDArray[Any]], count: int, attributes: dict[str, Any]
    ) -> list[str]:
        outputs = [f"{kind} {len(self._graph.node)}.{place}" for place in range(count)]
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._graph.node.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def _constant(self, array: NDArray[Any]) -> str:
        self._graph.initializer.append(numpy_helper.from_array(array, f"constant {len(self._graph.initializer)}"))
        return str(self._graph.initializer[-1].name)
