"""The table of commands."""

import typer

from host.cli import demo, doctor, game, hear, models, puzzles, review, say, stats

app = typer.Typer(
    help="An offline voice host for Hangman and Wheel, played on paper or on a boxed board.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (game.listen, game.play, demo.demo, hear.hear, say.say, doctor.doctor, stats.stats, review.review):
    app.command()(command)
app.add_typer(puzzles.group, name="puzzles")
app.add_typer(models.group, name="models")
