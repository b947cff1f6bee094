"""Whisper's decoder, run over a tree of transcripts at once.

CTranslate2 scores one transcript at a time, and pays again for the audio and for every shared word. Weighing dozens
of transcripts within a reply time needs them shared. The weights stay int8, and are widened a block at a time.
"""

import copy
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from host.audio.files import Audio
from host.hearing.engine import Floats
from host.hearing.whisper.model import END, PROMPT, Whisper, damaged

Memory = list[tuple[Floats, Floats]]
"""Each layer's keys and values for some encoder frames, by head."""

_HEADS = 8
_WIDTH = 512
_HEAD_WIDTH = _WIDTH // _HEADS
_BLOCK_VALUES = 1 << 17  # small enough to stay in the processor's cache
_SMALL_BATCH = 14
# The heads whose attention follows the speech through time, by layer.
_ALIGNING_HEADS = {3: [1], 4: [2, 3, 7], 5: [1, 2, 4, 6]}


class Decoder:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        try:
            self._weights = load_file(whisper.folder / "decoder.safetensors")
        except (OSError, SafetensorError):
            raise damaged(whisper.folder) from None
        # Only English is kept, so tokens are numbered afresh.
        self._numbers = {token: number for number, token in enumerate(self._weights["tokens"].tolist())}
        self.pieces = [whisper.text([token]) for token in self._numbers]
        self._helper = ThreadPoolExecutor(1, "decoder") if whisper.threads > 1 else None
        self.end = self._numbers[END]
        self.prompt = [self._numbers[token] for token in PROMPT]
        self.layers = sum(name.endswith("fc1.weight") for name in self._weights)
        self._adapter: Mapping[str, Floats] = {}
        self._silence = self._memory(self._weights["silence"])

    def adapted(self, adapter: Mapping[str, Floats]) -> "Decoder":
        """The same weights, with a low-rank change (`down`, `up` and `bias`) added to each matrix that it names."""
        other = copy.copy(self)
        other._adapter = adapter
        return other

    def tree(self, audio: Audio, padding_seconds: float) -> "Tree":
        """A short window is quick to encode, but Whisper was trained on 30 s and then does not know where to stop.

        So it is also shown the rest of the 30 s: a sample of silent frames, each weighted for those that it replaces.
        """
        frames = self._whisper.encode(audio, padding_seconds)
        stride = 1500 // len(self._weights["silence"])
        rest = len(frames) // stride
        memory = [
            (np.concatenate([keys, silent_keys[:, rest:]], 1), np.concatenate([values, silent_values[:, rest:]], 1))
            for (keys, values), (silent_keys, silent_values) in zip(self._memory(frames), self._silence, strict=True)
        ]
        bias = np.full(memory[0][0].shape[1], np.log(stride), np.float32)
        bias[: len(frames)] = 0
        return Tree(self, memory, bias)

    def tokens(self, text: str) -> list[int]:
        return [self._numbers[token] for token in self._whisper.tokens(text) if token in self._numbers]

    def embed(self, tokens: list[int], positions: list[int]) -> Floats:
        rows = self._weights["embedding.weight"][tokens] * self._weights["embedding.scale"][tokens, None]
        return np.asarray(rows + self._weights["positions"][positions], np.float32)

    def linear(self, name: str, rows: Floats) -> Floats:
        weight, scale, bias = (self._weights[f"{name}.{part}"] for part in ("weight", "scale", "bias"))
        step = _BLOCK_VALUES // weight.shape[1] * (1 if len(rows) <= _SMALL_BATCH else 2)
        result = np.empty((len(weight), len(rows)), np.float32)
        columns = np.ascontiguousarray(rows).T

        def multiply(starts: range) -> None:
            for start in starts:
                np.matmul(weight[start : start + step].astype(np.float32), columns, out=result[start : start + step])

        # BLAS's own threads would spin, and starve CTranslate2's.
        starts = range(0, len(weight), step)
        shared = self._helper.submit(multiply, starts[1::2]) if self._helper and len(starts) > 1 else None
        multiply(starts[::2] if shared else starts)
        if shared:
            shared.result()
        if (down := self._adapter.get(f"{name}.down")) is not None:
            bias = bias + self._adapter[f"{name}.bias"] + rows @ down @ self._adapter[f"{name}.up"]
        return np.asarray(np.ascontiguousarray(result.T) * scale + bias)

    def norm(self, name: str, rows: Floats) -> Floats:
        centred = rows - rows.mean(-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-5)
        return np.asarray(scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])

    def _memory(self, frames: Floats) -> Memory:
        halves = (np.split(self.linear(f"{layer}.audio_kv", frames), 2, axis=1) for layer in range(self.layers))
        return [(_by_head(keys), _by_head(values)) for keys, values in halves]


class Tree:
    """Transcripts of one utterance that share their beginnings. A node is one token after its parent."""

    def __init__(self, decoder: Decoder, memory: Memory, bias: Floats) -> None:
        self.pieces, self.end, self.tokens = decoder.pieces, decoder.end, decoder.tokens
        self._decoder = decoder
        self._memory = memory
        self._bias = bias
        self._children: dict[tuple[int, int], int] = {}
        self._paths: list[list[int]] = []
        self._states: list[Floats] = []
        self._attention: list[Floats] = []
        self._keys = np.empty((decoder.layers, _HEADS, 64, _HEAD_WIDTH), np.float32)
        self._values = np.empty_like(self._keys)
        self.root = self._path(-1, decoder.prompt)[-1]

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> list[int]:
        return [self._child(parent, token) for parent, token in zip(parents, tokens, strict=True)]

    def path(self, tokens: Sequence[int]) -> list[int]:
        """The root, and the node of each token."""
        return [self.root, *self._path(self.root, tokens)]

    def after(self, nodes: Sequence[int]) -> Floats:
        """For each node, the log-probability of every token coming next."""
        self._run()
        logits = self._decoder.linear("embedding", np.stack([self._states[node] for node in nodes]))
        logits -= logits.max(-1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(-1, keepdims=True))
        return logits

    def attention(self, node: int) -> Floats:
        """Over the encoder's frames: where the token after this node was heard."""
        self._run()
        return np.asarray(self._attention[node][self._bias == 0])

    def _path(self, node: int, tokens: Sequence[int]) -> list[int]:
        return [node := self._child(node, token) for token in tokens]

    def _child(self, parent: int, token: int) -> int:
        node = self._children.setdefault((parent, token), len(self._paths))
        if node == len(self._paths):
            self._paths.append([*self._paths[parent], node] if parent >= 0 else [node])
        return node

    def _run(self) -> None:
        """Puts every node that is new through the network together."""
        first, count = len(self._states), len(self._paths)
        if first == count:
            return
        hidden = np.full((count - first, count), -np.inf, np.float32)
        for row, path in enumerate(self._paths[first:]):
            hidden[row, path] = 0
        while count > self._keys.shape[2]:
            self._keys, self._values = (np.concatenate([a, np.empty_like(a)], 2) for a in (self._keys, self._values))
        net = self._decoder
        state = net.embed([token for _, token in self._children][first:], [len(p) - 1 for p in self._paths[first:]])
        attention = np.zeros((len(state), len(self._bias)), np.float32)
        for layer, (audio_keys, audio_values) in enumerate(self._memory):
            query, key, value = np.split(net.linear(f"{layer}.qkv", net.norm(f"{layer}.own_norm", state)), 3, axis=1)
            keys, values = self._keys[layer, :, :count], self._values[layer, :, :count]
            keys[:, first:], values[:, first:] = _by_head(key), _by_head(value)
            state += net.linear(f"{layer}.own_out", _joined(_weigh(query, keys, hidden) @ values))
            weights = _weigh(
                net.linear(f"{layer}.audio_q", net.norm(f"{layer}.audio_norm", state)), audio_keys, self._bias
            )
            attention += weights[_ALIGNING_HEADS.get(layer, [])].sum(0)
            state += net.linear(f"{layer}.audio_out", _joined(weights @ audio_values))
            state += net.linear(f"{layer}.fc2", _gelu(net.linear(f"{layer}.fc1", net.norm(f"{layer}.fc_norm", state))))
        self._states += list(net.norm("norm", state))
        self._attention += list(attention)


def _by_head(rows: Floats) -> Floats:
    return np.ascontiguousarray(rows.reshape(len(rows), _HEADS, _HEAD_WIDTH).transpose(1, 0, 2))


def _joined(heads: Floats) -> Floats:
    return heads.transpose(1, 0, 2).reshape(-1, _WIDTH)


def _weigh(query: Floats, keys: Floats, bias: Floats) -> Floats:
    scores = _by_head(query * _HEAD_WIDTH**-0.5) @ keys.transpose(0, 2, 1) + bias
    weights = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -60))  # denormal numbers are slow
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _gelu(x: Floats) -> Floats:
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))))
