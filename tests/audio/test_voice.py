import os
import signal
import sys
import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from host.audio.output import piper_voice, system_voice
from host.audio.output import voice as voice_module
from host.audio.output.clips import amplified
from host.audio.output.sounds import sound
from host.audio.output.voice import Voice
from host.errors import UserError
from host.storage import models
from host.storage.settings import Settings

SYSTEM = Settings(voice_engine="system")

pytestmark = pytest.mark.usefixtures("spoken")


@pytest.fixture
def news():
    return []


@pytest.fixture
def voice(news):
    with closing(Voice(SYSTEM, news.append)) as voice:
        yield voice


@pytest.fixture
def piper_model():
    if not piper_voice.piper_installed() or not (folder := models.installed("piper")):
        pytest.skip("needs the natural extra and `wofhost models get piper`")
    return next(folder.glob("*.onnx"))


def engine(voice):
    return voice._candidates[0].engine


def test_the_system_voice_says_each_of_many_texts_in_full(voice, news):
    lengths = [voice.speak(" ".join(["banana"] * count)).seconds for count in range(1, 7)]
    assert all(0.25 < step < 0.7 for step in np.diff([0, *lengths]))
    assert not news


@pytest.mark.parametrize("name", ["system", "piper"])
def test_the_rate_can_change_at_once_even_for_what_has_been_said(name, request):
    if name == "piper":
        request.getfixturevalue("piper_model")
    with closing(Voice(Settings(voice_engine=name), pytest.fail)) as voice:
        before = voice.speak("The category is around the house.").seconds
        voice.set_rate(0.6)
        assert voice.speak("The category is around the house.").seconds > 1.2 * before


def test_each_step_above_full_volume_is_louder_and_none_clips(voice):
    speech = voice.speak("The category is around the house.").samples
    levels = [np.sqrt(np.mean(amplified(speech, volume) ** 2)) for volume in (1, 1.5, 2.2)]
    assert (np.diff(20 * np.log10(levels)) > 2).all()
    assert np.abs(amplified(speech, 2.2)).max() < 0.99


@pytest.mark.parametrize("name", ["system", "piper"])
def test_the_rate_is_a_setting(name, request):
    if name == "piper":
        request.getfixturevalue("piper_model")
    lengths = []
    for rate in (0.7, 1.5):
        with closing(Voice(Settings(voice_engine=name, voice_rate=rate), pytest.fail)) as voice:
            lengths.append(voice.speak("The category is around the house.").seconds)
    assert lengths[0] > 1.3 * lengths[1]


def test_a_killed_voice_is_started_again_unnoticed(voice, news):
    voice.speak("one")
    engine(voice)._child.kill()
    assert voice.speak("two").seconds > 0.1
    assert not news


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_hung_voice_is_killed_and_announced_and_comes_back(voice, news, monkeypatch):
    monkeypatch.setattr(voice_module, "RETRY_SECONDS", 0)
    voice.speak("one")
    child = engine(voice)._child
    os.kill(child.pid, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(system_voice, "TIME_LIMIT", 0.3)
        assert voice.speak("two") is None
    assert child.poll() is not None
    assert voice.speak("three").seconds > 0.1
    assert "it hung" in news[0]
    assert news[1:] == ["My voice is back."]


def test_a_voice_that_will_not_start_is_announced_once_with_the_fix(voice, news, monkeypatch):
    monkeypatch.setattr(voice_module, "RETRY_SECONDS", 0)
    monkeypatch.setattr(system_voice, "_COMMAND", (sys.executable, "-c", "raise ImportError"))
    assert [voice.speak(words) for words in ("one", "two", "three")] == [None] * 3
    (only,) = news
    assert voice_module.SYSTEM_VOICE_FIX in only


def test_a_hung_piper_gives_way_to_the_system_voice_and_comes_back(piper_model, news, monkeypatch):
    monkeypatch.setattr(voice_module, "RETRY_SECONDS", 0)
    released = threading.Event()
    with closing(Voice(Settings(voice=str(piper_model)), news.append)) as voice:
        with monkeypatch.context() as patch:
            patch.setattr(piper_voice, "TIME_LIMIT", 0.1)
            patch.setattr(engine(voice), "_synthesize", lambda _: released.wait())
            assert voice.speak("Your turn.").seconds > 0.2
        released.set()
        assert voice.remembered("Your turn.") is None
        assert voice.speak("Your turn.")
    assert "I will use the system's" in news[0]
    assert news[1:] == ["My voice is back."]


def test_without_piper_or_its_model_the_system_voice_speaks(news, monkeypatch):
    def offline(name):
        raise UserError("There is no network.")

    monkeypatch.setattr(models, "ensure", offline)
    for installed in (False, True):
        monkeypatch.setattr(voice_module, "piper_installed", lambda installed=installed: installed)
        with closing(Voice(Settings(), news.append)) as voice:
            assert voice.speak("hello").seconds > 0.1
        assert len(news) == installed
        with pytest.raises(UserError, match="no network" if installed else "natural extra"):
            Voice(Settings(voice_engine="piper"), news.append)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"voice": "no such voice"}, "no voice has that name.*English"),
        ({"voice": "missing.onnx", "voice_engine": "auto"}, "missing.onnx|natural extra"),
        ({"voice": "some.onnx"}, "voice_engine is system"),
        ({"voice": "Scotland", "voice_engine": "piper"}, "must be empty or name an .onnx"),
    ],
)
def test_a_wrong_voice_setting_is_refused(changes, message):
    with pytest.raises(UserError, match=message):
        Voice(replace(SYSTEM, **changes), print)


@pytest.mark.skipif(sys.platform != "linux", reason="names an eSpeak voice")
def test_a_system_voice_is_chosen_by_part_of_its_name(voice):
    with closing(Voice(Settings(voice="scotland"), print)) as other:
        assert "Scotland" in other.name
        assert abs(other.speak("rather a good car").seconds - voice.speak("rather a good car").seconds) > 0.005


def test_the_cache_is_bounded_and_keeps_what_was_used_last(voice, monkeypatch):
    monkeypatch.setattr(voice_module, "_CACHE_BYTES", 60_000)
    for number in range(12):
        voice.speak("yes")
        voice.speak(str(number))
    assert voice.remembered("yes")
    assert not voice.remembered("0")
    assert sum(clip.samples.nbytes for clip in voice._cache.values()) <= 60_000


def test_long_text_is_said_in_short_phrases_with_nothing_lost(voice):
    text = "Hello, Mr. Brown. Windows " + ", ".join(map(str, range(1, 34))) + ". " + "on and " * 40 + "x" * 300
    phrases = [phrase.words for phrase in voice.phrases(text)]
    assert phrases[0] == "Hello, Mr. Brown."
    assert max(map(len, phrases)) <= 56
    assert "".join(phrases).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(("name", "rises"), [("hit", True), ("miss", False), ("bankrupt", False)])
def test_sounds_are_short_and_only_good_news_rises(name, rises):
    clip = sound(name)
    quarter = len(clip.samples) // 4
    first, last = (np.abs(np.fft.rfft(part)).argmax() for part in (clip.samples[:quarter], clip.samples[-quarter:]))
    assert clip.seconds < 0.8
    assert (last > first) == rises
    assert max(abs(clip.samples[0]), abs(clip.samples[-1])) < 0.01  # no click


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_espeak_data_in_a_deep_folder_is_reached_by_a_short_path(tmp_path):
    deep = tmp_path / ("deep" * 40) / "espeak-ng-data"
    deep.mkdir(parents=True)
    short = piper_voice.short_path(deep)
    assert len(str(short)) < 160
    assert short.samefile(deep)


def test_piper_gives_the_letter_f_a_breath_and_no_other_word(piper_model, monkeypatch):
    voice, given = piper_voice.PiperVoice(piper_model), []
    to_ids = voice._piper.phonemes_to_ids
    monkeypatch.setattr(voice._piper, "phonemes_to_ids", lambda phonemes: given.append(phonemes) or to_ids(phonemes))
    assert voice.speak("No ef. Effort, deaf, efs.").seconds > 1
    assert "".join(given[0]).count("h") == "".join(given[0]).count("fh.") == 1


def test_numbers_in_a_list_are_kept_apart(voice):
    phrases = [(phrase.words, phrase.gap) for phrase in voice.phrases("Windows 6, 17 and 28. Pay $1,200.")]
    assert phrases == [("Windows 6,", 0.22), ("17 and 28.", 0.18), ("Pay 1200 dollars.", 0.22)]


def test_vowels_that_a_piper_voice_merges_stay_merged():
    assert piper_voice._padded([" ", "ˈ", "ɛ", "f", " ", "aɪ"]) == [" ", "ˈ", "ɛ", "f", "h", " ", "aɪ", " ", " "]  # noqa: RUF001
