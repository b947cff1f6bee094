"""Rewrites models/word_vectors.msgpack, which changes of the examples do not call for. It downloads a 90 MB model.

Each everyday word is embedded alone by all-MiniLM-L6-v2, and the main components of those embeddings are kept.
"""

import gzip
from itertools import groupby

import msgspec
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from host.bundled import bundled
from host.understanding.classifier import VERSION, WordVectors
from host.understanding.tokens import words_of
from training.train_requests.reading import examples

_MODEL = "Xenova/all-MiniLM-L6-v2"
_EVERYDAY_WORDS, _DIMENSIONS = 8000, 64


def main() -> None:
    dictionary = gzip.decompress((bundled("models") / "pronunciations.txt.gz").read_bytes()).decode()
    texts = [line.split()[0] for line in dictionary.splitlines()[1:_EVERYDAY_WORDS]] + [e.text for e in examples()]
    tokenizer = Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    pieces = {word: tokenizer.encode(word).ids for text in texts for word in words_of(text) if word.isalpha()}
    words = sorted(pieces, key=lambda word: (len(pieces[word]), word))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    batches = []
    for _, group in groupby(enumerate(words), key=lambda each: (len(pieces[each[1]]), each[0] // 256)):
        ids = np.array([pieces[word] for _, word in group])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        batches.append(session.run(None, inputs)[0].mean(axis=1))
    embedded = np.concatenate(batches)
    embedded -= embedded.mean(axis=0)
    embedded /= np.linalg.norm(embedded, axis=1, keepdims=True)
    components, sizes, _ = np.linalg.svd(embedded, full_matrices=False)
    reduced = (components * np.sqrt(sizes))[:, :_DIMENSIONS]
    reduced /= np.linalg.norm(reduced, axis=1, keepdims=True)
    rows = np.round(reduced * 127 / np.abs(reduced).max()).astype(np.int8)
    vectors = WordVectors(VERSION, {word: row.tobytes() for word, row in zip(words, rows, strict=True)})
    (bundled("models") / "word_vectors.msgpack").write_bytes(msgspec.msgpack.encode(vectors))


if __name__ == "__main__":
    main()
