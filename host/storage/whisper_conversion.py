"""Turns Whisper's published weights into a CTranslate2 int8 model, without PyTorch."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file, save
from tokenizers import Tokenizer

Tensors = dict[str, NDArray[np.float32]]

_EMBEDDING = "model.decoder.embed_tokens.weight"
_SILENT_MEL = -0.67
_SILENCE_STRIDE = 15
_DECODER_MATRICES = {
    "qkv": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "own_out": ["self_attn.out_proj"],
    "audio_q": ["encoder_attn.q_proj"],
    "audio_kv": ["encoder_attn.k_proj", "encoder_attn.v_proj"],
    "audio_out": ["encoder_attn.out_proj"],
    "fc1": ["fc1"],
    "fc2": ["fc2"],
}
_DECODER_NORMS = {
    "own_norm": "self_attn_layer_norm",
    "audio_norm": "encoder_attn_layer_norm",
    "fc_norm": "final_layer_norm",
}


def convert(source: Path, target: Path) -> None:
    config, generation, weights, vocabulary = _read(source)
    decoder = _decoder(weights, config["decoder_layers"], source, generation)
    # A game uses only CTranslate2's encoder, which will not load without a decoder. A stub of one saves 50 MB.
    special = slice(generation["eos_token_id"], None)
    stub = weights | {_EMBEDDING: weights[_EMBEDDING][special]}
    _save(config | {"decoder_layers": 1}, generation, stub, vocabulary[special], target / "encoder")
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    (target / "decoder.safetensors").write_bytes(save(decoder | {"silence": _silence(target / "encoder")}))


def convert_whole(source: Path, target: Path) -> None:
    """Convert stock Whisper with its whole decoder, for the benchmarks to compare with."""
    _save(*_read(source), target)


def _read(source: Path) -> tuple[dict[str, Any], dict[str, Any], Tensors, list[str]]:
    config, generation = (json.loads((source / f"{n}.json").read_bytes()) for n in ("config", "generation_config"))
    vocabulary = _vocabulary(source / "tokenizer.json", config["vocab_size"])
    return config, generation, load_file(source / "model.safetensors"), vocabulary


def _save(
    config: dict[str, Any], generation: dict[str, Any], weights: Tensors, vocabulary: list[str], target: Path
) -> None:
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(vocabulary)
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))


def _silence(folder: Path) -> NDArray[np.float32]:
    """Return evenly spaced encoder frames of a whole window with nothing in it."""
    mel = ctranslate2.StorageView.from_array(np.full((1, 80, 3000), _SILENT_MEL, np.float32))
    frames = np.array(ctranslate2.models.Whisper(str(folder), compute_type="int8").encode(mel))
    return np.ascontiguousarray(frames[0, _SILENCE_STRIDE // 2 :: _SILENCE_STRIDE])


def _decoder(weights: Tensors, layers: int, source: Path, generation: dict[str, Any]) -> dict[str, NDArray[Any]]:
    """Return the 8-bit weights of the decoder that searches a tree of transcripts. Only ASCII tokens are kept."""
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    end = generation["eos_token_id"]
    english = [token for token in range(end) if tokenizer.decode([token]).isascii()]
    prompt = [generation["decoder_start_token_id"], generation["no_timestamps_token_id"]]
    tokens = np.array([*english, end, *prompt, tokenizer.token_to_id("<|startofprev|>")], np.int32)
    named = {name.removeprefix("model.decoder."): weight for name, weight in weights.items()}
    named["embedding.weight"] = named["embed_tokens.weight"][tokens]
    tensors = {"tokens": tokens, "positions": named["embed_positions.weight"]}
    matrices, norms = {"embedding": ["embedding"]}, {"norm": "layer_norm"}
    for layer in range(layers):
        for short, parts in _DECODER_MATRICES.items():
            matrices[f"{layer}.{short}"] = [f"layers.{layer}.{part}" for part in parts]
        norms |= {f"{layer}.{short}": f"layers.{layer}.{name}" for short, name in _DECODER_NORMS.items()}
    for short, names in matrices.items():
        weight, bias = _fused(named, names)
        scale = np.abs(weight).max(axis=1) / 127
        quantized = np.round(weight / scale[:, None]).astype(np.int8)
        tensors |= {f"{short}.weight": quantized, f"{short}.scale": scale, f"{short}.bias": bias}
    for short, name in norms.items():
        tensors |= {f"{short}.{part}": named[f"{name}.{part}"] for part in ("weight", "bias")}
    return tensors


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    tokenizer = json.loads(tokenizer_file.read_text(encoding="utf-8"))
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [by_id[number] for number in range(size)]


def _fill_encoder(encoder: Any, weights: Tensors) -> None:
    _linear(encoder.conv1, weights, "model.encoder.conv1")
    _linear(encoder.conv2, weights, "model.encoder.conv2")
    encoder.position_encodings.encodings = weights["model.encoder.embed_positions.weight"]
    _norm(encoder.layer_norm, weights, "model.encoder.layer_norm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"model.encoder.layers.{number}")


def _fill_decoder(decoder: Any, weights: Tensors) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights[_EMBEDDING]
    decoder.position_encodings.encodings = weights["model.decoder.embed_positions.weight"]
    _norm(decoder.layer_norm, weights, "model.decoder.layer_norm")
    for number, layer in enumerate(decoder.layer):
        name = f"model.decoder.layers.{number}"
        _fill_layer(layer, weights, name)
        cross = f"{name}.encoder_attn"
        _norm(layer.attention.layer_norm, weights, f"{cross}_layer_norm")
        _linear(layer.attention.linear[0], weights, f"{cross}.q_proj")
        _linear(layer.attention.linear[1], weights, f"{cross}.k_proj", f"{cross}.v_proj")
        _linear(layer.attention.linear[2], weights, f"{cross}.out_proj")


def _fill_layer(layer: Any, weights: Tensors, name: str) -> None:
    own = f"{name}.self_attn"
    _norm(layer.self_attention.layer_norm, weights, f"{own}_layer_norm")
    _linear(layer.self_attention.linear[0], weights, f"{own}.q_proj", f"{own}.k_proj", f"{own}.v_proj")
    _linear(layer.self_attention.linear[1], weights, f"{own}.out_proj")
    _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
    _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _linear(spec: Any, weights: Tensors, *names: str) -> None:
    spec.weight, spec.bias = _fused(weights, names)


def _fused(weights: Tensors, names: Sequence[str]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Return several layers as one matrix and one bias. Whisper's keys have no bias."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    biases = [weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32)) for name, matrix in matrices.items()]
    return np.concatenate(list(matrices.values())), np.concatenate(biases)


def _norm(spec: Any, weights: Tensors, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
