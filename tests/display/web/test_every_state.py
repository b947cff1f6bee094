import pytest

from tests.browser import HALF_A_LAPTOP, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, PORTRAIT, SMALL_LAPTOP, TABLET, TELEVISION
from tests.screen_tour import TOURS, Guide

SIZES = (SMALL_LAPTOP, TELEVISION, LAPTOP, TABLET, HALF_A_LAPTOP, PORTRAIT, PHONE, PHONE_ON_ITS_SIDE, SMALL_LAPTOP)
# Left out: what is clipped on purpose (the half wheel, a long "Heard" or name), and what only screen readers get.
SPILLS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const name = (e) => `${e.tagName}#${e.id}.${e.getAttribute("class")} ${e.textContent.slice(0, 20)}`;
  const spills = [];
  const narrow = innerWidth < innerHeight || innerHeight < 560;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) spills.push("the page scrolls");
  const main = document.querySelector("main");
  if (main.scrollHeight > main.clientHeight + 1) spills.push("the game scrolls");
  const front = document.querySelector("dialog[open]") ?? document.body;
  const frames = "header, #heading-box, #board, #placard, #verdict, #drawing, .player, #scores, #stage, #chart, "
    + "#buzzers, #choices, #entry, #captions, footer, dialog";
  for (const e of document.querySelectorAll("body *")) {
    if (!e.checkVisibility({ visibilityProperty: true })) continue;
    if (e.closest(".unseen, #wheel, svg, #notice, .key small")) continue;
    const box = e.getBoundingClientRect();
    const isTarget = e.matches("button, select, a, input:not([type=radio], [type=checkbox]), label:has(input)");
    if (isTarget && Math.min(box.width, box.height) < 43.9) spills.push(`too small to tap: ${name(e)}`);
    if (e.matches(".tile small:not(:empty), .group p") && parseFloat(getComputedStyle(e).fontSize) < 11) {
      spills.push(`too small to read: ${name(e)}`);
    }
    const isClipped = (e) => getComputedStyle(e).clipPath === "inset(50%)";
    if (isClipped(e) || e.closest(narrow ? ".name" : "[data-game=wheel] .many .name")) continue;
    const scrolls = e.closest(`#board.broken, ${narrow ? "dialog, #setup" : ".sheet-scroll, .scrolls"}`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (isTarget && !scrolls && front.contains(e) && !e.contains(onTop) && !onTop?.closest("#notice")) {
      spills.push(`out of reach: ${name(e)}`);
    }
    const frame = (e.parentElement.closest(frames) ?? page).getBoundingClientRect();
    const beyond = Math.max(
      frame.left - box.left, box.right - frame.right, scrolls ? 0 : frame.top - box.top,
      scrolls ? 0 : box.bottom - frame.bottom);
    const holdsText = e.matches("#say, .name, .figures, #choices, #stake, #shape, #talk, #progress, h1, h2, dialog");
    const tooTall = e.matches("#say, #draft, #banners, dialog") && !scrolls && e.scrollHeight > e.clientHeight + 1;
    const cut = e.scrollWidth > e.clientWidth + 1 || tooTall;
    if (beyond > 1.5 || tooTall || (holdsText && cut)) spills.push(name(e));
  }
  return spills;
}"""


@pytest.mark.parametrize("tour", TOURS)
def test_every_state_fits_every_screen_and_is_accessible(tour, pages, tmp_path):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    page = pages(reduced_motion="reduce")
    faults = {}
    for state in tour(Guide(page, tmp_path)):
        # The first size is as the game drew it, and the others as resizing does.
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if spills := page.evaluate(SPILLS):
                faults[state, width] = spills[:5]
        for violation in axe.run(page).response["violations"]:
            faults[state, violation["id"]] = [node["html"] for node in violation["nodes"][:3]]
    assert faults == {}


def test_the_check_for_spills_notices_one(pages, tmp_path):
    page = pages()
    for state in TOURS[0](Guide(page, tmp_path)):
        if state == "opening":
            page.evaluate("document.querySelector('.name').style.fontSize = '9rem'")
            assert page.evaluate(SPILLS)
            page.evaluate("document.querySelector('.key').style.width = '43px'")
            assert any("too small" in spill for spill in page.evaluate(SPILLS))
            page.evaluate("document.querySelector('#choices button').style.translate = '0 200px'")
            assert any("out of reach" in spill for spill in page.evaluate(SPILLS))
