"""Turns Whisper's published weights into a CTranslate2 int8 model, without PyTorch."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = dict[str, NDArray[np.float32]]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    generation = json.loads((source / "generation_config.json").read_text(encoding="utf-8"))
    weights: Weights = load_file(source / "model.safetensors")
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
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    tokenizer = json.loads(tokenizer_file.read_text(encoding="utf-8"))
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [by_id[number] for number in range(size)]


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _linear(encoder.conv1, weights, "model.encoder.conv1")
    _linear(encoder.conv2, weights, "model.encoder.conv2")
    encoder.position_encodings.encodings = weights["model.encoder.embed_positions.weight"]
    _norm(encoder.layer_norm, weights, "model.encoder.layer_norm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"model.encoder.layers.{number}")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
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


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    own = f"{name}.self_attn"
    _norm(layer.self_attention.layer_norm, weights, f"{own}_layer_norm")
    _linear(layer.self_attention.linear[0], weights, f"{own}.q_proj", f"{own}.k_proj", f"{own}.v_proj")
    _linear(layer.self_attention.linear[1], weights, f"{own}.out_proj")
    _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
    _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names are fused into one matrix. Whisper's keys have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(m), np.float32)) for name, m in zip(names, matrices, strict=True)]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
