# The speech models that wofhost fetches on first use. `holds` lists the files of a complete installation.
version: 1
models:
  whisper:
    purpose: Hears the table (OpenAI's Whisper base.en)
    licence: Apache-2.0
    megabytes: 293
    repository: openai/whisper-base.en
    revision: 911407f4214e0e1d82085af863093ec0b66f9cd6
    sources:
      - location: config.json
        sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76
      - location: generation_config.json
        sha256: c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f
      - location: tokenizer.json
        sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
      - location: model.safetensors
        sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
    prepare: convert
    folder: whisper-base.en-911407f
    holds: [tokenizer.json, decoder.safetensors, encoder/model.bin, encoder/config.json, encoder/vocabulary.json]
  vosk:
    purpose: The light recognizer, for --engine vosk (the Vosk project's small English model)
    licence: Apache-2.0
    megabytes: 41
    sources:
      - location: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
        sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498
    prepare: unzip
    folder: vosk-model-small-en-us-0.15
    holds: [am/final.mdl, conf/model.conf, graph/HCLr.fst, graph/Gr.fst]
  piper:
    purpose: The natural voice (Piper's en_US-ljspeech-medium)
    licence: MIT
    megabytes: 64
    repository: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    sources:
      - location: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
      - location: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    folder: piper-ljspeech-medium-6f52a75
    holds: [en_US-ljspeech-medium.onnx, en_US-ljspeech-medium.onnx.json]
