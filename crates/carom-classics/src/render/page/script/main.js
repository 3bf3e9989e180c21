// Fills in the page, fits it to the window, and starts it.

import { listen, setTheme } from "./controls.js";
import { about, byId, stage, words } from "./data.js";
import { gridHeight } from "./grid.js";
import { LINE_HEIGHT } from "./line.js";
import { showSummaries } from "./panel.js";
import { runs } from "./run.js";
import { draw, followAddress, keyFrames, parting, player, scrub, views } from "./playback.js";

/** In pixels: a line of a caption, the least for the pictures, and the least of the events that must show. */
const CAPTION_LINE = 27;
const LEAST_STAGES = 200;
const LEAST_EVENTS = 130;
const LEAST_PANEL = 360;

function fillInText() {
  document.title = `${about.title} · ${about.subtitle}`;
  const texts = { title: about.title, subtitle: about.subtitle, answer: runs[0].info.answer, notice: about.notice };
  for (const [id, text] of Object.entries(texts)) {
    byId(id).textContent = text;
    byId(id).hidden = !text;
  }
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = words[node.getAttribute("data-text") ?? ""];
  for (const node of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"]) node.setAttribute(name, words[node.getAttribute("data-label") ?? ""]);
  }
  showSummaries(runs);
}

/** @type {(id: string, reason: string) => void} */
function disable(id, reason) {
  byId(id).setAttribute("disabled", "");
  byId(id).title = reason;
}

function chooseControls() {
  scrub.max = String(player.last);
  byId("parting").hidden = parting < 0;
  byId("diagram-part").hidden = !stage.line;
  document.body.classList.toggle("compared", runs.length > 1);
  byId("stages").classList.toggle("stacked", stage.line);
  if (keyFrames.length === 0) disable("key-moment", words.noKeyMoment);
  if (player.last > 0) return;
  for (const id of ["start", "back", "play", "forward", "end", "scrub"]) disable(id, words.nothingToPlay);
}

/** The pictures get a fixed height, so that no caption can move the buttons under them. */
function fit() {
  const stages = byId("stages");
  const caption = CAPTION_LINE * (runs.length > 1 ? 3 : 1) + 6;
  const wanted = stage.line ? runs.length * (LINE_HEIGHT + caption) : gridHeight(views[0].canvas.clientWidth) + caption;
  const { top, bottom } = stages.getBoundingClientRect();
  const card = byId("playback").getBoundingClientRect();
  const areEventsBelow = byId("panel").getBoundingClientRect().top >= card.bottom;
  const taken = top + scrollY + (card.bottom - bottom) + (areEventsBelow ? LEAST_EVENTS : 16);
  stages.style.height = `${Math.min(wanted, Math.max(LEAST_STAGES, innerHeight - taken))}px`;
  // Beside the pictures, the events scroll within the window.
  const panel = byId("panel");
  const room = innerHeight - panel.getBoundingClientRect().top - scrollY - 8;
  panel.style.maxHeight = areEventsBelow ? "" : `${Math.max(room, LEAST_PANEL)}px`;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => {
  setTheme(prefersDark.matches);
  draw();
});
addEventListener("resize", () => {
  fit();
  draw();
});
addEventListener("hashchange", followAddress);

listen();
fillInText();
chooseControls();
setTheme(prefersDark.matches);
fit();
followAddress();
