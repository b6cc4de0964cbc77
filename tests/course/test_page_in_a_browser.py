"""The course's page on a phone, on a laptop and on paper, in each browser that is installed."""

import inspect
import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import minitree

from helpers import ROOT

BROWSERS = {
    "chromium": shutil.which("chromium") or shutil.which("chromium-browser"),
    "firefox": shutil.which("firefox") or shutil.which("firefox-esr"),
}
WIDTHS = [320, 768, 1024, 1440]
# A window cannot be made as narrow as a phone, but a frame can.
MEASURE = """
const pause = () => new Promise(done => setTimeout(done, 400));

async function measure(file, width) {
  const frame = Object.assign(document.createElement("iframe"), {src: file, width, height: 700});
  await new Promise(done => { frame.onload = done; document.body.replaceChildren(frame); });
  const view = frame.contentWindow, page = view.document, room = page.documentElement.clientWidth;
  const all = (selector, top = page) => [...top.querySelectorAll(selector)];
  const box = e => e.getBoundingClientRect(), isShown = e => e.getClientRects().length > 0;
  const isCut = e => e.scrollWidth > e.clientWidth + 2;
  const found = {};

  const link = all('main a[href="#lesson-3"]').pop();
  link.scrollIntoView();
  const before = view.scrollY;
  page.querySelector("nav details").open = true;
  page.querySelector('nav a[href="#lesson-12"]').click();
  await pause();
  found.below_bar = box(page.getElementById("lesson-12")).top - box(all("nav summary")[0]).bottom;
  view.dispatchEvent(new Event("scroll"));
  found.place = [all("nav summary")[0], all("nav [aria-current=true]")[0]].map(e => e?.textContent);
  view.history.back();
  await pause();
  found.back_is_off_by = Math.abs(view.scrollY - before);

  const clipboard = {writeText: async text => found.copied = text};
  Object.defineProperty(view.navigator, "clipboard", {value: clipboard});
  all(".code").find(e => e.textContent.includes("def gini(counts: C")).firstChild.click();

  all("main details").forEach(details => details.open = true);
  const blocks = all("main p, main li, pre, figcaption, h3, div:has(> table), .pictures > div");
  found.n_blocks = blocks.length;
  found.too_wide = blocks.filter(e => box(e).right > room + 1).map(e => e.textContent.slice(0, 60));
  found.cut = blocks.filter(isCut).map(e => [e.matches(".scrolls"), e.textContent.slice(0, 60)]);
  found.page_scrolls = page.documentElement.scrollWidth > room;
  found.ragged_rows = all("tr").filter(row => {
    const headings = row.closest("table").rows[0].cells;
    return [...row.cells].some((cell, i) => Math.abs(box(cell).left - box(headings[i]).left) > 1);
  }).length;
  const position = frame => all(".frame", frame.parentNode).indexOf(frame);
  found.printed_frames = all(".frame").filter(isShown).map(position);
  found.answers_at_back = all(".on-paper li").filter(isShown).length;
  found.tables_that_may_split = all("table").filter(
    table => !table.closest(".ledger") && getComputedStyle(table).breakInside != "avoid").length;
  found.sliders = all(".slider").map(slider => all(".frame", slider).map((frame, i) => {
    const input = slider.querySelector("input");
    input.value = i;
    input.dispatchEvent(new Event("input"));
    const visible = all(".frame", slider).filter(f => getComputedStyle(f).visibility == "visible");
    const is_spoken = input.getAttribute("aria-valuetext") == frame.firstChild.textContent;
    return [slider.offsetHeight, visible.length == 1 && visible[0] == frame && is_spoken];
  }));
  const scale = svg => box(svg).width / svg.viewBox.baseVal.width;
  const size = text => parseFloat(getComputedStyle(text).fontSize) * scale(text.ownerSVGElement);
  found.smallest_label = Math.min(...all("svg text").map(size));
  return found;
}

onload = async () => {
  const results = {};
  try {
    for (const width of WIDTHS) results[width] = await measure("index.html", width);
    results.paper = await measure("paper.html", 718);  // A4, less margins of 10 mm
  } catch (error) { results.error = String(error); }
  fetch("/", {method: "POST", body: JSON.stringify(results)});
};
"""
FIREFOX_OFFLINE = ["network.captive-portal-service.enabled", "network.connectivity-service.enabled"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name in "minitree", "examples":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("output"))
    subprocess.run([sys.executable, "examples"], cwd=folder, check=True, capture_output=True)
    output = folder / "examples" / "output"
    page = (output / "index.html").read_text(encoding="utf-8")
    (output / "paper.html").write_text(page.replace("@media print", "@media all"), encoding="utf-8")
    script = f"<body><script>const WIDTHS = {WIDTHS};{MEASURE}</script>"
    (output / "outer.html").write_text(script, encoding="utf-8")
    return output


def command_for(browser, profile):
    if browser == "firefox":
        settings = "".join(f'user_pref("{name}", false);\n' for name in FIREFOX_OFFLINE)
        (profile / "user.js").write_text(settings)
        return [BROWSERS[browser], "--headless", "--no-remote", "--profile", profile]
    flags = "headless disable-gpu no-first-run disable-background-networking disable-sync"
    flags += " disable-component-update hide-scrollbars"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)  # as root it must
    return [BROWSERS[browser], *(f"--{f}" for f in flags.split()), f"--user-data-dir={profile}"]


@pytest.fixture(scope="module", params=BROWSERS)
def results(request, tmp_path_factory):
    if not BROWSERS[request.param]:
        pytest.skip(f"{request.param} is not installed")
    folder, posted = request.getfixturevalue("site"), queue.Queue()

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self):
            posted.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def handler(*arguments):
        return Handler(*arguments, directory=folder)

    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = command_for(request.param, tmp_path_factory.mktemp("profile"))
        address = f"http://127.0.0.1:{server.server_port}/outer.html"
        with subprocess.Popen([*command, address], stderr=subprocess.DEVNULL) as browser:
            try:
                found = posted.get(timeout=240)
            finally:
                browser.terminate()
                server.shutdown()
    assert "error" not in found, found["error"]
    return found


each_width = pytest.mark.parametrize("width", [str(width) for width in WIDTHS])


@each_width
def test_text_wraps_tables_stay_tables_and_what_scrolls_says_so(results, width):
    found = results[width]
    assert found["n_blocks"] > 500 and found["too_wide"] == [] and not found["page_scrolls"]
    assert found["ragged_rows"] == 0 and found["smallest_label"] >= 8.5
    assert [text for says_so, text in found["cut"] if not says_so] == []


@each_width
def test_sliders_hold_still_and_speak_their_value(results, width):
    assert len(results[width]["sliders"]) == 4
    for frames in results[width]["sliders"]:
        heights, are_right = zip(*frames)
        assert all(are_right) and len(set(heights)) == 1
        assert heights[0] < 600 or int(width) < 1000


@each_width
def test_the_reader_knows_where_she_is_and_can_go_back(results, width):
    found = results[width]
    assert all("12. Cost-complexity pruning" in text for text in found["place"])
    assert 0 <= found["below_bar"] < 40 and found["back_is_off_by"] < 3


def test_the_copy_button_copies_the_source(results):
    assert results["1024"]["copied"] == inspect.getsource(minitree.gini)


def test_on_paper_nothing_is_lost(results):
    found = results["paper"]
    assert found["cut"] == found["too_wide"] == [] and found["tables_that_may_split"] == 0
    assert found["answers_at_back"] == 21 and results["1024"]["answers_at_back"] == 0
    assert len(found["printed_frames"]) == 4 and 0 not in found["printed_frames"]
