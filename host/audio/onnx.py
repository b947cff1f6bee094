"""ONNX Runtime, kept quiet and offline."""

import os
from pathlib import Path
from typing import Any


def runtime() -> Any:
    """Return the module. Call this before importing a library that would import ONNX Runtime itself."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def session(model: Path | bytes, keeps_memory: bool = True, threads: int = 1) -> Any:
    """Return a session for the model. With `keeps_memory` it holds on to as much as its largest input took."""
    options = runtime().SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.add_session_config_entry("session.force_spinning_stop", "1")  # or idle threads would starve CTranslate2's
    options.enable_cpu_mem_arena = options.enable_mem_pattern = keeps_memory
    return runtime().InferenceSession(model, options, providers=["CPUExecutionProvider"])
