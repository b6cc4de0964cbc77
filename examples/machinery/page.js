const all = (selector, top = document) => [...top.querySelectorAll(selector)];

for (const slider of all(".slider")) {
  const input = slider.querySelector("input"), frames = all(".frame", slider);
  input.oninput = () => {
    frames.forEach((frame, i) => frame.classList.toggle("shown", i == input.value));
    input.setAttribute("aria-valuetext", frames[input.value].querySelector("p").textContent);
  };
  input.oninput();
}

for (const button of all(".code button")) {
  const code = button.nextElementSibling;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Press Ctrl-C";
    }
  };
  button.onblur = () => button.textContent = "Copy";
}

// The contents are a side bar on a wide screen, and otherwise a menu that names the lesson.
const contents = document.querySelector("nav details"), wide = matchMedia("(min-width: 1200px)");
(wide.onchange = () => contents.open = wide.matches)();
contents.onclick = event => { if (event.target.href) contents.open = wide.matches; };

function markPlace() {
  const links = all("nav a");
  const isPassed = link => document.querySelector(link.hash).getBoundingClientRect().top < 150;
  const here = links.filter(isPassed).pop();
  links.forEach(link => link.setAttribute("aria-current", link == here));
  contents.querySelector("span").textContent = here ? ` | ${here.textContent}` : "";
}
addEventListener("scroll", markPlace);
markPlace();

function markWideBoxes() {
  for (const box of all(".pictures > div, pre.output, .formula p, .working p, div[style*=overflow]")) {
    box.classList.toggle("scrolls", box.scrollWidth > box.clientWidth + 2);
  }
}
addEventListener("resize", markWideBoxes);
markWideBoxes();
