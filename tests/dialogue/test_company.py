from host.saying.narrator import Preferences
from tests.game import Game, hangman

AS_SHIPPED = {"preferences": Preferences()}


def test_a_big_hit_sounds_unlike_a_small_one_but_only_once_a_round():
    def extra_sentences(game, amount, letter):
        return len(game.type(f"{amount} {letter}").reply.speech.sentences) - len(
            small.type(f"250 {letter}").reply.speech.sentences
        )

    big, small = Game(), Game()
    assert [extra_sentences(big, 1600, letter) for letter in "RS"] == [1, 0]


def test_a_new_leader_a_big_loss_and_a_childs_first_letter_are_noticed():
    assert "Bob takes the lead." in Game().type("300 R", "300 Z", "500 N").say
    assert "lead" not in Game().type("300 R").say
    assert len(Game().type("600 R", "bankrupt").reply.speech.sentences) > len(
        Game().type("300 R", "bankrupt").reply.speech.sentences
    )
    child = hangman(names=("Mia",), lenient=("Mia",))
    assert ["Well done, Mia!" in child.type(letter).say for letter in "ZRS"] == [False, True, False]


def test_a_comeback_and_the_last_round_are_noticed():
    game = Game().type("solve rain or shine", "pass", "solve garden hose", "pass", "900 P", "solve apple pie")
    assert "What a comeback!" in game.say
    assert game.type("ready").say.startswith("Last round!")


def test_the_brief_style_makes_no_remarks():
    assert "!" not in Game(settings={"preferences": Preferences("brief")}).type("5000 R").say


def test_a_prompt_stops_once_the_table_knows_it_but_is_given_when_asked_for():
    game = Game()
    asked = ["onsonant?" in game.type("300").say and bool(game.type(letter)) for letter in "RNSH"]
    assert asked == [True, True, True, False]
    assert "onsonant?" in game.type("hello").say


def test_with_a_screen_nobody_is_told_what_to_draw_or_where():
    game = hangman(settings={"screen": True})
    said = " ".join([game.say, game.type("R").say, game.type("Z").say])
    assert [word for word in ("Draw", "draw", "Word 1", "letter 1") if word in said] == []
    assert "Word 1, letter 1" in game.type("where did the R go").say


def test_pay_is_said_only_where_there_is_play_money():
    assert "Pay" not in Game(settings=AS_SHIPPED).type("300 R").say
    assert "Pay Ann $600" in Game(settings=AS_SHIPPED, answers="booklet").type("300 R", "1 and 7").say


def test_the_word_that_changed_can_be_read_again():
    assert Game().type("300 S", "read the word that changed").say == "Word 3: S, 4 blanks."


def test_what_is_said_does_not_depend_on_hidden_letters():
    games = [Game(answer) for answer in ("RAIN OR SHINE", "ROCK OR STOVE")]
    for line in ("1600 R", "rain or stone", "no", "is it an animal", "300 Z", "how much is a vowel", "900 S"):
        assert len({game.type(line).say for game in games}) == 1
