"""Whisper's decoder, run over a tree of transcripts at once.

CTranslate2 scores one transcript at a time, and pays again for the audio and for every shared word. Weighing dozens
of transcripts within a reply time needs them shared.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from host.hearing.engine import Floats
from host.hearing.whisper import decoder_graphs as graphs
from host.hearing.whisper.model import WINDOW_FRAMES, Whisper

_ALIGNING_HEADS = ((3, 3), (4, 7), (5, 1), (5, 5), (5, 7))
"""The layer and the number of each head whose attention follows the speech through time."""


class Memory(NamedTuple):
    """What the decoder attends to in one utterance."""

    keys_and_values: list[Floats]
    bias: Floats
    """Zero for the utterance's own frames."""


class Decoder:
    def __init__(self, whisper: Whisper, adapter: graphs.Arrays | None = None) -> None:
        """An adapter is a low-rank change (`down`, `up` and `bias`) to each matrix that it names."""
        self._whisper, self._has_adapter = whisper, bool(adapter)
        try:
            weights = load_file(whisper.folder / "decoder.safetensors")
        except (OSError, SafetensorError):
            raise whisper.damaged() from None
        # Only English is kept, so tokens are numbered afresh. The prompt's come last.
        self._numbers = {token: number for number, token in enumerate(weights["tokens"].tolist())}
        self.pieces = [whisper.text([token]) for token in self._numbers]
        self.end = self._numbers[whisper.tokens("<|endoftext|>")[0]]
        self._earlier = self._numbers.get(whisper.tokens("<|startofprev|>")[0])
        self.prompt = list(range(self.end + 1, self._earlier or len(self._numbers)))
        self._embedding, self._scale = weights["embedding.weight"], weights["embedding.scale"]
        self._positions = weights["positions"]
        self._scores = graphs.scores_graph(weights, whisper.threads)
        self._step = graphs.step_graph(weights, adapter or {}, _ALIGNING_HEADS, whisper.threads)
        self._memory = graphs.memory_graph(weights, whisper.threads)
        self._stride = WINDOW_FRAMES // len(weights["silence"])
        bias = np.full(len(weights["silence"]), np.log(self._stride), np.float32)
        self.silence = Memory(self._memory.run(None, {"frames": weights["silence"]}), bias)

    def memory(self, frames: Floats) -> Memory:
        """A short window is quick to encode, but Whisper was trained on 30 s and then does not know where to stop.

        So it is also shown the rest of the 30 s: a sample of silent frames, each weighted for those that it replaces.
        """
        rest = len(frames) // self._stride
        pairs = zip(self._memory.run(None, {"frames": frames}), self.silence.keys_and_values, strict=True)
        joined = [np.concatenate([heard, silent[:, rest:]], 1) for heard, silent in pairs]
        return Memory(joined, np.pad(self.silence.bias[rest:], (len(frames), 0)))

    def tokens(self, text: str) -> list[int]:
        return [self._numbers[token] for token in self._whisper.tokens(text) if token in self._numbers]

    def prompt_after(self, context: str) -> list[int]:
        """Return a prompt that says `context` has just been spoken. A model converted without that token ignores it."""
        return [self._earlier, *self.tokens(f" {context}"), *self.prompt] if context and self._earlier else self.prompt

    def step(
        self, tokens: list[int], positions: list[int], mask: Floats, past: list[Floats], memory: Memory, adapted: bool
    ) -> list[Floats]:
        """Return these tokens' states, their attention to the frames, and then the `past` for the next step."""
        embedded = self._embedding[tokens] * self._scale[tokens, None] + self._positions[positions]
        inputs = {"embedded": embedded, "own mask": mask, "audio bias": memory.bias}
        inputs |= {f"own {place}": each for place, each in enumerate(past)}
        inputs |= {f"audio {place}": each for place, each in enumerate(memory.keys_and_values)}
        inputs |= {"adapted": np.array([adapted], np.float32)} if self._has_adapter else {}
        return list(self._step.run(None, inputs))

    def scores(self, states: Floats) -> Floats:
        return np.asarray(self._scores.run(None, {"states": states})[0])


class Tree:
    """Transcripts of one utterance that share their beginnings. A node is one token after its parent."""

    def __init__(self, decoder: Decoder, memory: Memory, adapted: bool = False, context: str = "") -> None:
        self.pieces, self.end, self.tokens = decoder.pieces, decoder.end, decoder.tokens
        self._decoder, self._memory, self._adapted = decoder, memory, adapted
        self._children: dict[tuple[int, int], int] = {}
        self._paths: list[list[int]] = []
        self._states: list[Floats] = []
        self._attention: list[Floats] = []
        self._past: list[Floats] = [each[:, :0] for each in memory.keys_and_values]
        self.root = self._path(-1, decoder.prompt_after(context))[-1]

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> list[int]:
        return [self._child(parent, token) for parent, token in zip(parents, tokens, strict=True)]

    def path(self, tokens: Sequence[int]) -> list[int]:
        """Return the root, and then the node of each token."""
        return [self.root, *self._path(self.root, tokens)]

    def after(self, nodes: Sequence[int]) -> Floats:
        """Return, for each node, the log-probability of every token coming next."""
        self._run()
        return self._decoder.scores(np.stack([self._states[node] for node in nodes]))

    def attention(self, node: int) -> Floats:
        """Return a weight for each of the encoder's frames, which shows where the token after this node was heard."""
        self._run()
        return np.asarray(self._attention[node][self._memory.bias == 0])

    def _path(self, node: int, tokens: Sequence[int]) -> list[int]:
        return [node := self._child(node, token) for token in tokens]

    def _child(self, parent: int, token: int) -> int:
        node = self._children.setdefault((parent, token), len(self._paths))
        if node == len(self._paths):
            self._paths.append([*self._paths[parent], node] if parent >= 0 else [node])
        return node

    def _run(self) -> None:
        """Put every node that is new through the network together."""
        first = len(self._states)
        if not (paths := self._paths[first:]):
            return
        mask = np.full((len(paths), len(self._paths)), -np.inf, np.float32)
        for row, path in enumerate(paths):
            mask[row, path] = 0
        tokens, positions = [token for _, token in self._children][first:], [len(path) - 1 for path in paths]
        states, attention, *self._past = self._decoder.step(
            tokens, positions, mask, self._past, self._memory, self._adapted
        )
        self._states += list(states)
        self._attention += list(attention)
