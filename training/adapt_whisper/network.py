"""The decoder of host.hearing.whisper.decoder in PyTorch. Its weights are frozen, and only the adapter learns."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from host.hearing.whisper.model import WINDOW_FRAMES
from training.train_letters.networks import DEVICE

_HEADS = 8
_RANK = 8
_ADAPTED = ("qkv", "own_out", "audio_q", "audio_out", "fc1", "fc2")
_DROPOUT = 0.1


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, folder: Path, prompt_length: int) -> None:
        super().__init__()
        self._prompt_length = prompt_length
        torch.set_default_device(DEVICE)
        self.frozen = {name: torch.tensor(a) for name, a in load_file(folder / "decoder.safetensors").items()}
        for name in [name.removesuffix(".scale") for name in self.frozen if name.endswith(".scale")]:
            self.frozen[f"{name}.weight"] = self.frozen[f"{name}.weight"] * self.frozen[f"{name}.scale"][:, None]
        self.layers = sum(name.endswith("fc1.weight") for name in self.frozen)
        self.adapter: dict[str, Tensor] = {}
        for name in (f"{layer}.{matrix}" for layer in range(self.layers) for matrix in _ADAPTED):
            outputs, inputs = self.frozen[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = nn.Parameter(torch.randn(inputs, _RANK) / inputs**0.5 / 4)
            self.adapter[f"{name}.up"] = nn.Parameter(torch.zeros(_RANK, outputs))
            self.adapter[f"{name}.bias"] = nn.Parameter(torch.zeros(outputs))
        self._silence = [self._linear(f"{layer}.audio_kv", self.frozen["silence"]) for layer in range(self.layers)]

    def forward(self, frames: list[NDArray[np.float16]], tokens: list[list[int]]) -> Tensor:
        """Return minus the log-probability of each example's tokens, which run from the prompt to the end."""
        sound = pad_sequence([torch.from_numpy(each) for each in frames], batch_first=True).to(DEVICE).float()
        written = pad_sequence([torch.tensor(each) for each in tokens], batch_first=True, padding_value=-1)
        bias = self._attention_bias(torch.tensor([len(each) for each in frames]), sound.shape[1])
        state = self.frozen["embedding.weight"][written[:, :-1]] + self.frozen["positions"][: written.shape[1] - 1]
        for layer, silence in enumerate(self._silence):
            own = self._linear(f"{layer}.qkv", self._norm(f"{layer}.own_norm", state)).chunk(3, -1)
            state = state + self._linear(f"{layer}.own_out", _attend(*own, is_causal=True))
            memory = torch.cat([self._linear(f"{layer}.audio_kv", sound), silence.expand(len(sound), -1, -1)], 1)
            query = self._linear(f"{layer}.audio_q", self._norm(f"{layer}.audio_norm", state))
            state = state + self._linear(f"{layer}.audio_out", _attend(query, *memory.chunk(2, -1), attn_mask=bias))
            hidden = self._linear(f"{layer}.fc1", self._norm(f"{layer}.fc_norm", state))
            state = state + self._linear(f"{layer}.fc2", functional.gelu(hidden))
        wanted = written[:, self._prompt_length :]
        scores = self._linear("embedding", self._norm("norm", state[:, self._prompt_length - 1 :][wanted >= 0]))
        losses = functional.cross_entropy(scores, wanted[wanted >= 0], reduction="none")
        return torch.zeros(len(sound)).index_add(0, (wanted >= 0).nonzero()[:, 0], losses)

    def _attention_bias(self, lengths: Tensor, longest: int) -> Tensor:
        stride = WINDOW_FRAMES // len(self.frozen["silence"])
        heard = torch.where(torch.arange(longest) < lengths[:, None], 0, -math.inf)
        silent = torch.arange(len(self.frozen["silence"])) >= lengths[:, None] // stride
        return torch.cat([heard, torch.where(silent, math.log(stride), -math.inf)], 1)[:, None, None]

    def _linear(self, name: str, rows: Tensor) -> Tensor:
        result = functional.linear(rows, self.frozen[f"{name}.weight"]) + self.frozen[f"{name}.bias"]
        if f"{name}.down" not in self.adapter:
            return result
        narrow = functional.dropout(rows @ self.adapter[f"{name}.down"], _DROPOUT, self.training)
        return result + narrow @ self.adapter[f"{name}.up"] + self.adapter[f"{name}.bias"]

    def _norm(self, name: str, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, rows.shape[-1:], self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"])


def _attend(query: Tensor, keys: Tensor, values: Tensor, **options: Any) -> Tensor:
    heads = (each.unflatten(-1, (_HEADS, -1)).transpose(1, 2) for each in (query, keys, values))
    return functional.scaled_dot_product_attention(*heads, **options).transpose(1, 2).flatten(2)
