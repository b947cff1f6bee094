import re
import shutil
import subprocess
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.saying.pronunciation import mark_letters, pronounce
from host.saying.speech import LETTER_MARK, named

# The letters' names in IPA, without length, and without the R that a British accent drops.
SOUNDS = "eɪ bi si di i ɛf dʒi eɪtʃ aɪ dʒeɪ keɪ ɛl ɛm ɛn oʊ pi kju ɑ ɛs ti ju vi dʌbəlju ɛks waɪ zi"  # noqa: RUF001
STRESS = "\N{MODIFIER LETTER VERTICAL LINE}"
FRAMES = ["Two {}.", "{}?", "{} has been called.", "Two {} at six.", "Two {}, two."]


def plain(phonemes):
    phonemes = phonemes.replace("əʊ", "oʊ").replace("ᵻ", "ɪ").replace("ɑːɹ", "ɑ")  # noqa: RUF001
    return re.sub(r"[ˈˌːʲ.,?]", "", phonemes)


def system_phonemes(accent):
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")

    def phonemes(words):
        return subprocess.check_output(["espeak-ng", "-q", "--ipa", "-v", accent, words], text=True)

    return phonemes


def piper_phonemes(accent):
    piper = pytest.importorskip("piper")
    settings = {"num_symbols": 0, "num_speakers": 1, "audio": {"sample_rate": 0}, "phoneme_id_map": {}}
    voice = piper.PiperVoice(None, piper.PiperConfig.from_dict({**settings, "espeak": {"voice": accent}}))
    return lambda words: " ".join("".join(sentence) for sentence in voice.phonemize(words))


@pytest.mark.parametrize("accent", ["en-us", "en"])
@pytest.mark.parametrize("phonemizer", [system_phonemes, piper_phonemes])
@pytest.mark.parametrize("plural", [False, True])
def test_every_letter_has_its_own_sound_and_stress_wherever_it_stands(phonemizer, accent, plural):
    phonemes = phonemizer(accent)
    for frame in FRAMES:
        for letter, sound in zip(ascii_uppercase, SOUNDS.split(), strict=True):
            ending = "ɪz" if letter in "HSX" else "s" if letter == "F" else "z"  # noqa: RUF001
            word = phonemes(pronounce(frame.format(named(letter, plural)))).split()[frame.startswith("Two")]
            assert plain(word) == sound + ending * plural, frame.format(letter)
            assert STRESS in word, frame.format(letter)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Pay Ann $1,200.", "Pay Ann 1200 dollars."),
        ("£300, €1 or 2,500 points", "300 pounds, 1 euro or 2500 points"),
        ("$500, $600", "500 dollars, 600 dollars"),
        ("Windows 3, 12 and 30.", "Windows 3, 12 and 30."),
        ("IT'S UP TO US.", "it's up to us."),
        ("A PIECE OF CAKE", "a piece of cake"),
        ("CAFÉ AU LAIT", "café au lait"),
        ("SALT & PEPPER|MILL", "salt and pepper mill"),
        ("TV DINNER", "tea vee dinner"),
        ("Over to AJ.", "Over to eigh jay."),
        ("[[h@l'oU]] <break/>", "h@l'oU break/"),
    ],
)
def test_amounts_capitals_and_markup_become_plain_words(text, words):
    assert pronounce(text) == words


def test_z_is_zed_in_britain():
    assert [pronounce(named("Z", plural=True), british) for british in (False, True)] == ["zees", "zeds"]


@pytest.mark.parametrize(
    "marked",
    [
        "Two ^Rs.",
        "One ^A.",
        "One ^A in the second word",
        "Two ^Is, three ^Us and two ^As",
        "There are no ^As in it",
        "^B as in boy, or ^D as in dog?",
        "^A as in apple",
        "Buy an ^I",
        "^A, ^E, ^I, ^O and ^U",
        "^A ^B ^C",
        "^A",
        "^I has been called.",
        "Is that ^I?",
        "A vowel costs $250, and I have none.",
        "Is it Ann's turn? As for Bob, I'm not sure.",
        "BUY A HOUSE",
        "A PIECE OF CAKE",
    ],
)
def test_evident_letters_are_marked_and_words_are_not(marked):
    assert mark_letters(marked.replace("^", "")).replace(LETTER_MARK, "^") == marked


def test_a_plural_may_have_an_apostrophe():
    assert pronounce(mark_letters("Two A's and two S's")) == "Two eighs and two esses"


@given(st.text(st.characters() | st.sampled_from(f"AIs $1,[]<{LETTER_MARK}")))
def test_no_text_reaches_a_voice_with_marks_or_commands(text):
    assert not set(pronounce(mark_letters(text))) & set(f"[]<>{LETTER_MARK}")
