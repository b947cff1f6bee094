"""The only process that touches pyttsx3, which can hang and dislikes threads.

It writes one line of JSON that lists the voices, then answers each line of JSON (text, voice, rate, file) with
an empty object once the file is written. It imports nothing of ours.
"""

import json
import os
import signal
import sys
import threading

import pyttsx3

_LONGEST_WAIT = 3


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which then closes our input
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # pyttsx3 prints
    os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"  # eSpeak would wait on a stalled sound server that it never uses

    engine = pyttsx3.init()
    if sys.platform == "linux":
        # pyttsx3 stops the driver before each phrase. If eSpeak's thread is late, that cancels the pace or the phrase.
        engine.proxy._driver.stop = lambda: None
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    print(json.dumps({voice.id: voice.name for voice in engine.getProperty("voices")}), file=replies)
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        if request["voice"]:
            engine.setProperty("voice", request["voice"])
        engine.setProperty("rate", request["rate"])
        engine.save_to_file(request["text"], request["file"])
        engine.runAndWait()
        if sys.platform in ("win32", "darwin"):
            engine.proxy.setBusy(True)  # or the next phrase starts outside the driver's loop, and is stopped at once
        else:
            finished.wait(_LONGEST_WAIT)  # eSpeak may still be writing the file
        print("{}", file=replies)
    os._exit(0)


if __name__ == "__main__":
    main()
