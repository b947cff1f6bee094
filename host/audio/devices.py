"""PortAudio, and the microphones and speakers that it knows."""

import atexit
import ctypes
import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from host.errors import UserError
from host.text import sanitize

Direction: TypeAlias = Literal["input", "output"]

NOUNS: dict[Direction, str] = {"input": "microphone", "output": "speaker"}

# These list MME's devices again. WASAPI's would also need COM set up on each thread that opens one.
_REPEATING_APIS = ("Windows DirectSound", "Windows WASAPI", "Windows WDM-KS", "ASIO")
_LONGEST_MME_NAME = 31
_MAPPER_ENDINGS = (" - Input", " - Output")
_SOUND_SERVERS = ("pulse", "pipewire")
_CORE_AUDIO, _SYSTEM_OBJECT = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio", 1

portaudio_lock = threading.RLock()
"""PortAudio is not thread-safe."""


class DeviceError(Exception):
    """A device cannot be used. The message gives the cause and the fix."""


@dataclass(frozen=True, slots=True)
class Device:
    number: int
    name: str
    channels: int
    rate: int
    least_latency: float
    default: bool
    is_sound_server: bool
    """It stands for whichever device the system has chosen, so it outlives any of them."""


@cache
def portaudio() -> Any:
    """Return the sounddevice module, or raise DeviceError."""
    try:
        import sounddevice
    except OSError:
        raise DeviceError("PortAudio is missing. Install it (on Debian: sudo apt install libportaudio2).") from None
    except Exception:
        raise DeviceError("The sound system will not start. Restart it, or the computer.") from None
    atexit.unregister(sounddevice._exit_handler)  # it hangs on a stalled device; we close our own streams
    _muffle_c_libraries()
    return sounddevice


def devices(direction: Direction) -> list[Device]:
    """Return the microphones or the speakers, as they were at the last scan."""
    with portaudio_lock:
        library = portaudio()
        try:
            default, listed = library.default.device[direction], library.query_devices()
            apis = [api["name"] for api in library.query_hostapis()]
        except library.PortAudioError:
            return []
    entries = {
        number: entry
        for number, entry in enumerate(listed)
        if entry[f"max_{direction}_channels"] and apis[entry["hostapi"]] not in _REPEATING_APIS
    }
    servers = {number for number, entry in entries.items() if entry["name"] in _SOUND_SERVERS}
    if servers:  # without one, as on a bare Raspberry Pi, ALSA's default is just a sound card
        servers |= {number for number, entry in entries.items() if entry["name"] == "default"}
    # MME's Sound Mapper follows the system's choice as it changes. Its name is translated, but for this ending.
    mappers = (n for n, e in entries.items() if apis[e["hostapi"]] == "MME" and e["name"].endswith(_MAPPER_ENDINGS))
    default = next(mappers, default)
    return [
        Device(
            number,
            sanitize(entry["name"]),
            entry[f"max_{direction}_channels"],
            round(entry["default_samplerate"]),
            entry[f"default_low_{direction}_latency"],
            default=number == default,
            is_sound_server=number in servers,
        )
        for number, entry in entries.items()
    ]


def default_token(direction: Direction) -> int:
    """Return macOS's number for its default device, whose change PortAudio misses until a rescan. Elsewhere 0."""
    if not (library := _core_audio()):
        return 0
    names = (b"dIn " if direction == "input" else b"dOut", b"glob", b"")
    address = (ctypes.c_uint32 * 3)(*map(int.from_bytes, names))
    device, size = ctypes.c_uint32(), ctypes.c_uint32(4)
    library.AudioObjectGetPropertyData(_SYSTEM_OBJECT, address, 0, None, ctypes.byref(size), ctypes.byref(device))
    return device.value


@cache
def _core_audio() -> ctypes.CDLL | None:
    return ctypes.CDLL(_CORE_AUDIO) if sys.platform == "darwin" else None


def find(direction: Direction, wanted: str) -> Device | None:
    """Return the device with this number or part of a name. With neither, return the default."""
    choices, wanted = devices(direction), wanted.strip().casefold()
    if not wanted:
        matches = [device for device in choices if device.default] or choices
    elif wanted.isdecimal():
        matches = [device for device in choices if str(device.number) == wanted]
    else:
        matches = [device for device in choices if wanted == device.name.casefold()]
        matches += [device for device in choices if wanted in device.name.casefold()]
        matches += [device for device in choices if wanted[:_LONGEST_MME_NAME].rstrip() == device.name.casefold()]
    return matches[0] if matches else None


def lasting_name(direction: Direction, wanted: str) -> str:
    """Check the user's choice, and return a name for it that survives unplugging, which changes the numbers."""
    if not wanted.strip():
        return ""
    try:
        choices, device = devices(direction), find(direction, wanted)
    except DeviceError:
        return wanted
    if choices and not device:
        listed = "; ".join(f"{choice.number} {choice.name}" for choice in choices)
        raise UserError(
            f'No {NOUNS[direction]} matches "{sanitize(wanted, 80)}". Give --{direction}-device, or {direction}_device '
            f"in the config, a number or part of a name from these: {listed}."
        )
    return device.name.split(" (hw:")[0] if device and wanted.strip().isdecimal() else wanted


def rescan() -> None:
    """Restart PortAudio, whose list of devices is frozen until then. No stream may be open."""
    library = portaudio()
    with portaudio_lock, suppress(library.PortAudioError):  # then no devices are listed until a later scan works
        if library._initialized:
            library._terminate()
        library._initialize()


def _muffle_c_libraries() -> None:
    """Silence ALSA and PortAudio, which print at every fault and retry, over the board.

    They use C's `stderr` variable, which glibc lets us point elsewhere. Python's own standard error is untouched.
    """
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "gnu_get_libc_version"):
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.devnull.encode(), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere
