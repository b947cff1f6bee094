"""ONNX Runtime, kept quiet, offline and on one thread."""

import os
from pathlib import Path
from typing import Any


def runtime() -> Any:
    """Call it before importing a library that would import ONNX Runtime itself."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def session(model: Path, keeps_memory: bool = True) -> Any:
    """If it keeps memory, it keeps for good as much as its largest input took."""
    options = runtime().SessionOptions()
    options.log_severity_level = 4
    # One thread leaves a core for hearing, and no pool spins while the table is quiet.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = keeps_memory
    return runtime().InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
