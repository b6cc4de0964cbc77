"""The course's page on a phone, on a laptop and on paper. Skipped where there is no Chromium."""

import html
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from helpers import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

MEASURE = """
function measure(frame) {
  const page = frame.contentDocument, width = page.documentElement.clientWidth;
  const all = (selector, top = page) => [...top.querySelectorAll(selector)];
  all("main details").forEach(details => details.open = true);
  const texts = all("pre, p, li, table, math, summary, figcaption, h3");
  const overflows = e => e.getBoundingClientRect().right > width + 1
    || (e.clientWidth && e.scrollWidth > e.clientWidth + 2 && e.localName != "math");
  const sliders = all(".slider").map(slider => {
    const input = slider.querySelector("input");
    return all(".frame", slider).map((_, i) => {
      input.value = i;
      input.dispatchEvent(new Event("input"));
      const visible = all(".frame", slider).map(f => getComputedStyle(f).visibility == "visible");
      return [slider.offsetHeight, visible.indexOf(true) == i && visible.lastIndexOf(true) == i];
    });
  });
  const scale = svg => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
  const size = text => parseFloat(getComputedStyle(text).fontSize) * scale(text.ownerSVGElement);
  document.querySelector("output").textContent = JSON.stringify({
    n_texts: texts.length,
    overflowing: texts.filter(overflows).map(e => e.textContent.slice(0, 60)),
    page_scrolls: page.documentElement.scrollWidth > width,
    cut_pictures: all(".pictures > div").filter(overflows).length,
    smallest_label: Math.min(...all("svg text").map(size)),
    sliders,
  });
}
"""


@pytest.fixture(scope="module")
def measure(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name in "minitree", "examples":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("output"))
    subprocess.run([sys.executable, "examples"], cwd=folder, check=True, capture_output=True)
    page = (folder / "examples" / "output" / "index.html").read_text(encoding="utf-8")

    def measure(width, as_printed=False):
        shown = page.replace("@media print", "@media all") if as_printed else page
        # A window cannot be made as narrow as a phone, but a frame can.
        frame = f'<iframe width={width} onload="measure(this)" srcdoc="{html.escape(shown)}">'
        outer = f'<meta charset="utf-8"><output></output><script>{MEASURE}</script>{frame}</iframe>'
        (folder / "outer.html").write_text(outer, encoding="utf-8")
        flags = "headless disable-gpu no-first-run disable-background-networking disable-sync"
        flags += " disable-component-update hide-scrollbars dump-dom"
        flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)  # as root it must
        command = [CHROMIUM, *(f"--{flag}" for flag in flags.split())]
        command += [f"--user-data-dir={folder / 'profile'}", (folder / "outer.html").as_uri()]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
        found = json.loads(html.unescape(re.search("<output>(.*?)</output>", done.stdout)[1]))
        assert found["n_texts"] > 300 and found["overflowing"] == [] and not found["page_scrolls"]
        return found

    return measure


@pytest.mark.parametrize("width", [360, 1024, 1280, 1440])
def test_text_wraps_panels_hold_still_and_labels_stay_readable(measure, width):
    found = measure(width)
    assert found["smallest_label"] >= 8.5 and len(found["sliders"]) == 4
    for frames in found["sliders"]:
        heights, only_that_frame_shows = zip(*frames)
        assert all(only_that_frame_shows) and len(set(heights)) == 1
        assert heights[0] < 560 or width < 1000


def test_nothing_loses_its_end_on_a4(measure):
    assert measure(718, as_printed=True)["cut_pictures"] == 0  # 210 mm, less margins of 10
