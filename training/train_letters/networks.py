"""The networks in PyTorch, their training, and their weights as host.hearing.whisper.letter_network reads them."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from host.hearing.engine import Floats
from host.hearing.whisper.letter_network import OVERLAP
from training.train_letters.sounds import OUTPUTS

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_WIDTH = 128
_HEADS = 2
CLASSES = [output for output in range(OUTPUTS) if output != OVERLAP]

Batches = Callable[[], tuple[Tensor, Tensor]]


class Layer(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int, kernel: tuple[int, int], stride: tuple[int, int] = (1, 1)) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel[0] // 2, kernel[1] // 2), bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.norm(self.convolution(x)), inplace=True)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, front: list[Layer], features: int, spans: tuple[int, ...], dropout: float) -> None:
        super().__init__()
        self.front = nn.Sequential(*front)
        self.merge = Layer(features, _WIDTH, (1, 1))
        self.blocks = nn.Sequential(*(Layer(_WIDTH, _WIDTH, (1, span)) for span in spans))
        self.attention = nn.Linear(_WIDTH, _HEADS, bias=False)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(_HEADS * _WIDTH, OUTPUTS)

    def forward(self, sounds: Tensor) -> Tensor:
        x = self.front(sounds[:, None].contiguous(memory_format=torch.channels_last))
        x = self.merge(x.flatten(1, 2)[:, :, None].contiguous(memory_format=torch.channels_last))
        for block in self.blocks:
            x = x + block(x)
        frames = x[:, :, 0].transpose(1, 2)
        summary = self.attention(frames).softmax(dim=1).transpose(1, 2) @ frames
        outputs: Tensor = self.output(self.dropout(summary.flatten(1)))
        return outputs

    def exported(self, name: str) -> dict[str, Floats]:
        """Return the weights, with each batch normalisation folded into its convolution."""
        layers = {f"front{i}": layer for i, layer in enumerate(self.front)}
        layers |= {"merge": self.merge} | {f"block{i}": layer for i, layer in enumerate(self.blocks)}
        weights = {"attention": self.attention.weight, **dict(self.output.named_parameters("output"))}
        strides = []
        for key, layer in layers.items():
            assert isinstance(layer, Layer)
            fused = nn.utils.fuse_conv_bn_eval(layer.convolution.eval(), layer.norm.eval())
            weights |= dict(fused.named_parameters(key))
            strides += [*fused.stride] if key.startswith("front") else []
        arrays = {key: value.detach().cpu().contiguous().numpy() for key, value in weights.items()}
        return {f"{name}.{key}": value for key, value in (arrays | {"strides": np.array(strides, np.float32)}).items()}


def spectrogram_network() -> Network:
    front = [
        Layer(1, 32, (7, 5), (4, 2)),
        Layer(32, 48, (3, 3), (2, 2)),
        Layer(48, 48, (3, 3)),
        Layer(48, 64, (3, 3), (2, 1)),
    ]
    return Network(front, 64 * 5, (5, 5, 5), dropout=0.1)


def encoder_network() -> Network:
    return Network([], 512, (3, 3), dropout=0.3)


def fit(network: Network, batches: Batches, steps: int, rate: float, decay: float = 0.05, smoothing: float = 0) -> None:
    """Train the network. Label smoothing blurs which answers are sure, so the last training of a network has none."""
    optimizer = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.1)
    network.train()
    classes = torch.tensor(CLASSES, device=DEVICE)
    for _ in range(steps):
        sounds, targets = batches()
        outputs = network(sounds)
        loss = functional.cross_entropy(outputs[:, classes], targets[:, classes], label_smoothing=smoothing)
        loss = loss + functional.binary_cross_entropy_with_logits(outputs[:, OVERLAP], targets[:, OVERLAP])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    network.eval()


def predict(network: Network, sounds: Tensor) -> Floats:
    with torch.no_grad():
        batches = (network(batch.float()).cpu() for batch in torch.split(sounds, 256) if len(batch))
        return np.concatenate([np.zeros((0, OUTPUTS), np.float32), *batches])
