"""Installs wofhost into .venv at the locked versions, and does nothing the second time. The launchers run it.

Any Python from 3.9 on can run it, and it looks for one that suits wofhost. Its argument is the extras, or "none".
"""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
NEEDS_ANOTHER_PYTHON = 3
"""An exit code. The Windows launcher then offers to install one."""

_VERSIONS = ("3.13", "3.12", "3.11", "3.14")
_DESCRIBE = """import ensurepip, json, platform as p, sys, sysconfig
machine = sysconfig.get_platform()[4:] if sys.platform == "win32" else p.machine()
release = p.mac_ver()[0] or p.libc_ver()[1]
print(json.dumps([sys.version_info[1], sys.platform, machine if sys.maxsize > 2**32 else "32-bit", release]))"""
_CAUSES = {
    "No space left|not enough space": "The disk is full. Free 1 GB",
    "Permission denied|Access is denied|Read-only file": f"{ROOT} cannot be written to. Move it to a folder of yours",
    "Long Path|WinError 206": "The path to this folder is too long for Windows. Move it nearer the top of the drive",
    "CERTIFICATE_VERIFY_FAILED": "The package index is not trusted. Check the computer's date, or set PIP_CERT",
    "Retrying|ConnectionError|ProxyError|timed out|Connection broken": "The network failed. Check the connection",
    r"No matching distribution found for (?P<name>\S+)|requested \(constraint\) (?P<locked>\S+)": (
        "The package index has no wheel of {name} for this system and Python. See docs/install.md for those that work"
    ),
}


class Python(NamedTuple):
    minor: int
    system: str
    machine: str
    release: str
    """Of macOS, or of glibc."""

    @property
    def version_of_system(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self.release)))


class InstallError(Exception):
    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


def obstacle(python: Python) -> InstallError | None:
    """Why the libraries have no wheels for it. scripts/check-wheels tries each one that is allowed here."""
    release = python.version_of_system
    if python.system == "win32" and python.machine != "amd64":
        message = "wofhost needs the x64 build of Python, on an ARM laptop too. Install that of Python 3.13."
        return InstallError(message, NEEDS_ANOTHER_PYTHON)
    if python.system == "darwin" and release < (13,):
        return InstallError(f"wofhost needs macOS 13 or later, and this is {python.release}. Update macOS.")
    if python.system == "linux" and (python.machine not in ("x86_64", "aarch64") or release < (2, 28)):
        return InstallError(
            "wofhost needs a 64-bit Linux from 2019 or later, with glibc, on x86-64 or ARM. "
            "On a Raspberry Pi, install the 64-bit system."
        )
    newest = 13 if python.system == "darwin" and (python.machine != "arm64" or release < (14,)) else 14
    if not 11 <= python.minor <= newest:
        message = f"On this computer wofhost needs Python 3.11 to 3.{newest}, and this is 3.{python.minor}."
        return InstallError(f"{message} Install Python 3.13 beside it, from python.org.", NEEDS_ANOTHER_PYTHON)
    return None


def cause_of(output: str) -> str:
    """Of a failed install, from what pip wrote."""
    for pattern, cause in _CAUSES.items():
        if found := re.search(pattern, output):
            return f"{cause.replace('{name}', next(filter(None, found.groups()), ''))}, and start wofhost again."
    return "This is what pip said:\n" + "\n".join(output.strip().splitlines()[-8:])


def install(extras: str) -> None:
    files = [ROOT / "pyproject.toml", ROOT / "requirements.lock"]
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *(file.read_bytes() for file in files)])).hexdigest()
    stamp = VENV / f"installed-{extras}"
    if VENV_PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    present = _described([str(VENV_PYTHON)])
    if not present or obstacle(present) or _run([str(VENV_PYTHON), "-m", "pip", "--version"]).returncode:
        _must([*_suitable_python(), "-m", "venv", "--clear", str(VENV)])
    print(f"Installing wofhost into {VENV}. This takes a minute or two, once.", file=sys.stderr, flush=True)
    # srt, which Vosk needs, is plain Python that has no wheel. Nothing else may be built: that needs a compiler.
    wheels = ["--only-binary", ":all:", "--no-binary", "srt", "-c", "requirements.lock"]
    _must([str(VENV_PYTHON), "-m", "pip", "install", "-q", *wheels, "-e", f".[{extras}]" if extras else "."])
    # Before 3.13, Python on Windows misreads an accent in this file's path to the code. A relative one has none.
    for file in VENV.glob("Lib/site-packages/*wofhost.pth") if sys.platform == "win32" else ():
        file.write_text("../../..\n")
    _run([str(VENV_PYTHON), "-m", "compileall", "-q", "host"])
    stamp.write_text(wanted)


def _suitable_python() -> list[str]:
    others = [["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"] for version in _VERSIONS]
    obstacles = []
    for command in ([sys.executable], *others):
        if python := _described(command):
            if not (found := obstacle(python)):
                return command
            obstacles.append(found)
    raise obstacles[0] if obstacles else InstallError("Python lacks venv. On Debian: sudo apt install python3-venv")


def _described(command: list[str]) -> Python | None:
    try:
        return Python(*json.loads(_run([*command, "-c", _DESCRIBE]).stdout))
    except (OSError, ValueError):
        return None


def _must(command: list[str]) -> None:
    if (result := _run(command)).returncode:
        raise InstallError(f"The install failed. {cause_of(result.stdout + result.stderr)}")


def _run(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True, errors="replace", check=False)


if __name__ == "__main__":
    try:
        install("".join(sys.argv[1:2]).removeprefix("none"))
    except InstallError as error:
        print(error, file=sys.stderr)
        sys.exit(error.code)
