# The speech models that wofhost fetches on first use. `holds` lists the files of a complete installation.
version: 1
models:
  whisper:
    purpose: Hears the table (OpenAI's Whisper base)
    licence: Apache-2.0
    megabytes: 293
    repository: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    sources:
      - location: config.json
        sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      - location: generation_config.json
        sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
      - location: tokenizer.json
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      - location: model.safetensors
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    prepare: convert
    folder: whisper-base-e37978b
    holds: [tokenizer.json, decoder.safetensors, encoder/model.bin, encoder/config.json, encoder/vocabulary.json]
    drops: [model.bin, config.json, vocabulary.json]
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
