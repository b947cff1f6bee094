import json
from urllib.request import urlopen

WHEEL = "--game wheel --players Ann,Bob --first Ann"
HANGMAN = "--game hangman --players Ann,Bob"


class Seat:
    """Someone at the page, who waits for each reply to show."""

    def __init__(self, host, page):
        self.host, self.page = host, page
        self.addresses, self.bodies, self.frames, self.states = set(), {}, [], []
        page.on("request", lambda request: self.addresses.add(request.url))
        page.on("websocket", lambda live: live.on("framereceived", lambda frame: self.frames.append(frame)))
        self.load()

    def load(self):
        responses = []
        note = lambda response: responses.append(response)  # noqa: E731
        self.page.on("response", note)
        self.page.goto(self.host.url)
        self.host.wait_until_shown(self.page)
        self.page.remove_listener("response", note)
        self.bodies |= {r.url.removeprefix(self.host.url): r.body() for r in responses if "icon" not in r.url}

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def tap(self, *names):
        """Only the last of these sends a line."""
        for name in names:
            self.press(name)
        return self.reply()

    def confirm(self, *names):
        assert self.tap(*names)["outcome"] == "asked"
        return self.tap("Yes")

    def solve(self, answer):
        return self.type(f"solve {answer}")

    def choose(self, *labels):
        for label in labels:
            self.page.get_by_role("radio", name=label).check()

    def crash_and_resume(self, hosts):
        self.host.process.kill()
        self.page.get_by_text("The host has stopped").wait_for()
        self.host = hosts(f"--resume --port {self.host.port}")
        self.page.wait_for_selector('body[data-link="up"]')
        self.host.wait_until_shown(self.page)

    def type(self, line):
        self.page.keyboard.type(line + "\n")
        return self.reply()

    def reply(self):
        """Passes over the blanks that a toss-up uncovers by itself."""
        while (reply := self.host.reply())["outcome"] == "timeout":
            pass
        self.host.wait_until_shown(self.page)
        if reply["state"]["expecting"] == "buzz":
            return reply
        with urlopen(self.host.url + "api/state") as response:
            self.states.append(json.load(response))
        assert self.states[-1] == reply
        return reply

    def text(self, selector):
        return self.page.inner_text(selector)

    @property
    def scores(self):
        pair = "(card) => ['.name', '.figures b'].map((part) => card.querySelector(part).textContent)"
        return dict(self.page.eval_on_selector_all(".player", f"(cards) => cards.map({pair})"))

    @property
    def tally(self):
        return self.page.locator("#tally > span:visible").all_inner_texts()

    @property
    def names(self):
        return [field.input_value() for field in self.page.locator("#names input:visible").all()]

    @property
    def board(self):
        spell = "(g) => [...g.querySelectorAll('.tile b')].map((b) => b.textContent || '_').join('')"
        return " ".join(self.page.eval_on_selector_all("#board .group", f"(groups) => groups.map({spell})"))

    @property
    def received(self):
        scenes = [message["scene"] for message in map(json.loads, self.frames) if "scene" in message]
        others = {json.dumps([k, v]) for m in map(json.loads, self.frames) for k, v in m.items() if k != "scene"}
        return self.bodies, scenes, sorted(others), self.states
