import json
from contextlib import ExitStack

import pytest

from tests.browser import SMALL_LAPTOP, Host, chromium, missing, new_page


@pytest.fixture(scope="module")
def browser():
    if reason := missing():
        pytest.skip(reason)
    with chromium() as running:
        yield running


@pytest.fixture
def pages(browser):
    """Makes pages, and fails the test if a script on one goes wrong."""
    made, errors = [], []

    def make(size=SMALL_LAPTOP, **options):
        made.append(new_page(browser, size, **options))
        made[-1].on("pageerror", lambda error: errors.append(str(error)))
        return made[-1]

    yield make
    for page in made:
        page.close()
    assert errors == []


@pytest.fixture
def hosts(home, tmp_path):
    """Starts real `wofhost play --screen` processes, with these answers if any are given."""
    with ExitStack() as stack:

        def start(options, answers=(), category="Phrase"):
            arguments = options.split() if isinstance(options, str) else list(options)
            if answers:
                pack = tmp_path / "pack.yaml"
                puzzles = [{"category": category, **(a if isinstance(a, dict) else {"answer": a})} for a in answers]
                pack.write_text(json.dumps({"name": "Test", "puzzles": puzzles}))
                arguments += ["--pack", str(pack), "--in-order", "--seed", "1"]
            host = Host(home, *arguments)
            stack.callback(host.close)
            return host

        yield start
