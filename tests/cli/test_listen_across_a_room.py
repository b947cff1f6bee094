"""`wofhost listen` on the audio loop, in the voices of strangers played through a measured room with recorded noise."""

import random
import shutil
from dataclasses import replace

import pytest

from corpus.mixer import Mixer, trimmed
from corpus.recordings import read_clips
from host.app.trial import MOMENTS, try_recording
from host.audio.files import RATE
from host.hearing.recognizer import load_recognizer
from host.storage import models
from host.storage.settings import Settings
from tests.process import HANGMAN, WHEEL
from tests.table import ScriptedTable, synthetic

pytestmark = [
    pytest.mark.skipif(not shutil.which("flite"), reason="needs flite: nobody has recorded a spin"),
    pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`"),
]


class Room:
    def __init__(self, recordings):
        clips = read_clips([recordings])
        self.clips, self.mixer = [clip for clip in clips if clip.part == "test"], Mixer(clips, "test")
        self.rng = random.Random(0)

    def across(self, audio):
        """It starts at once, so that it can stop an echo."""
        return self.mixer.mix(trimmed(audio), "table", str(self.rng.random()))[9 * RATE // 10 : -RATE]

    def ways(self, text, *kinds):
        clips = [next(c for c in self.clips if (c.kind, c.text.upper()) == (kind, text.upper())) for kind in kinds]
        return [self.across(clip.audio) for clip in clips]

    def yes_no(self, word):
        return self.across(self.rng.choice([c for c in self.clips if (c.kind, c.text) == ("yesno", word)]).audio)

    def fairly_clear(self, letters, called):
        """Recordings of these letters that the host should echo."""
        recognizer, moment = load_recognizer(Settings()), replace(MOMENTS["letter"], called=called)
        for clip in [clip for clip in self.clips if clip.kind == "letter" and clip.text.upper() in letters] * 8:
            verdict = try_recording([audio := self.across(clip.audio)], recognizer, moment)
            if verdict.echo and verdict.value == clip.text.upper() and 0.9 < verdict.confidence < 0.965:
                yield audio


@pytest.fixture
def room(recordings):
    return Room(recordings)


def until_echoed(table, sounds):
    for audio in sounds:
        reply = table.speak(audio)
        if reply and reply["echo"]:
            return reply
        if reply and reply["outcome"] != "ignored":
            table.type("undo")
    raise AssertionError(f"Nothing was echoed:\n{table.transcript}")


def test_a_hangman_word_with_an_echo_that_stands_and_one_that_is_stopped(audio_loop, room, tmp_path):
    spelled = next(clip for clip in room.clips if clip.kind == "spelled" and len(set(clip.text.split())) == 6)
    (tmp_path / "pack.txt").write_text(spelled.text.replace(" ", ""))
    options = (*HANGMAN, "--pack", str(tmp_path / "pack.txt"))
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *options, yes_no=room.yes_no) as table:
        sounds = room.fairly_clear("TDPBNMSFG", called="")
        no = room.yes_no("no")
        # The first echo comes with its explanation, in whose pause a scripted no would start under the host's voice.
        echoed = until_echoed(table, sounds)["question"][2]
        stood = table.stay_silent()
        assert (stood["heard"], stood["outcome"], stood["state"]["called"]) == (None, "accepted", echoed)
        table.type("undo")
        until_echoed(table, sounds)
        stopped = table.speak(no)
        assert (stopped["echo"], stopped["state"]["called"]) == (False, ""), table.transcript
        table.type("cancel")
        table.make("solve", room.across(synthetic("I'd like to solve.")))
        table.make(f"solve {spelled.text}", *(room.across(spelled.audio) for _ in range(3)))
    assert table.state["winners"] == ["Ann", "Bob"], table.transcript


def test_a_wheel_round_with_a_spoken_solution(audio_loop, room, tmp_path):
    (tmp_path / "pack.txt").write_text("So much to do tomorrow")
    options = (*WHEEL, "--pack", str(tmp_path / "pack.txt"), "--rounds", "1")
    solution = next(clip for clip in room.clips if clip.text == "so much to do tomorrow")
    with audio_loop.room_tone(), ScriptedTable(audio_loop, *options, yes_no=room.yes_no) as table:
        for line, words, letter in (("600", "Six hundred.", "M"), ("buy a vowel", "I'd like to buy a vowel.", "O")):
            table.make(line, room.across(synthetic(words)))
            table.make(letter, *room.ways(letter, "letter", "nato"))
        assert table.state["called"] == "MO", table.transcript
        table.make("solve", room.across(synthetic("I'd like to solve the puzzle.")))
        table.make(f"solve {solution.text}", *(room.across(solution.audio) for _ in range(3)))
    assert (table.state["winners"], table.state["last_round"]["amount"]) == (["Ann"], 950), table.transcript
