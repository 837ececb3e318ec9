// The GM's screen. It counts what is tapped and writes it down; every rule stays in Python.
"use strict";
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pages = inOrderOfPlay(all("[data-page]"));
const storage = `wanderer/1/${document.body.dataset.key}`;

// `taps` holds what differs from the page as it was written, and `face` the page that the players are shown.
const state = { page: "road", face: "", taps: {} };

// In the file the scenes stand together. Here each comes up between the Legs where it is played.
function inOrderOfPlay(found) {
  const placed = found.filter((page) => page.dataset.after);
  const stops = [one("#road"), ...all(".dealt [data-page]")];
  const scenesAfter = (page) => placed.filter(({ dataset }) => stops[dataset.after] === page);
  return found.filter((page) => !placed.includes(page)).flatMap((page) => [page, ...scenesAfter(page)]);
}

function recall() {
  try {
    Object.assign(state, JSON.parse(localStorage.getItem(storage)));
  } catch {
    one("#unkept").hidden = false;
  }
}

function keep() {
  try {
    localStorage.setItem(storage, JSON.stringify(state));
  } catch {
    one("#unkept").hidden = false;
  }
  draw();
}

// Controls

function keyOf(control) {
  const { under, name } = control.closest("[data-under]").dataset;
  return JSON.stringify([under, name, control.dataset.tap]);
}

const tapped = (control) => state.taps[keyOf(control)];
const counted = (counter) => tapped(counter) ?? Number(counter.dataset.start);
const typed = (field) => tapped(field) ?? field.defaultValue;
const rung = (counter) => counter.dataset.rungs && counter.dataset.rungs.split(",")[counted(counter)];
const verdictOf = (card) => one("[data-tap=result][aria-pressed=true]", card)?.value ?? "";
const ofJourney = (name) => one(`[data-under=journey] [data-tap=${name}]`);

document.addEventListener("click", ({ target }) => {
  const control = target.matches("button") && target.closest("[data-tap]");
  if (!control) return;
  if (control.matches(".counter")) {
    const { least, most } = control.dataset;
    state.taps[keyOf(control)] = Math.min(most, Math.max(least, counted(control) + Number(target.value)));
  } else {
    state.taps[keyOf(control)] = tapped(control) === control.value ? undefined : control.value;
  }
  keep();
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.tap) return;
  state.taps[keyOf(target)] = target.value;
  keep();
});

// Drawing

const pageCalled = (id) => pages.find((page) => page.id === id);
const openPage = () => pageCalled(state.page) ?? pages[0];

function draw() {
  for (const button of all("button[data-tap]")) button.setAttribute("aria-pressed", tapped(button) === button.value);
  for (const field of all("input[data-tap], textarea[data-tap]")) {
    if (field.value !== typed(field)) field.value = typed(field);
  }
  for (const counter of all(".counter")) {
    one("output", counter).textContent = rung(counter) || counted(counter);
    for (const button of all("button", counter)) {
      button.disabled = counted(counter) === Number(counter.dataset[button.value < 0 ? "least" : "most"]);
    }
  }
  drawPages();
  drawScore();
  drawFace();
  one("#preview").textContent = record();
  const name = /^[\w.-]+$/.test(recordName()) ? recordName() : `"${recordName()}"`;
  one("#next-week").textContent = `wanderer road --after ${name} -o next.yaml`;
  one("#join").textContent = `wanderer record campaign.yaml --add ${name}`;
}

function drawPages() {
  const signs = { passed: "✓ ", failed: "✗ ", nothing: "○ ", skipped: "– " };
  const at = pages.indexOf(openPage());
  pages.forEach((page, index) => {
    page.classList.toggle("open", index === at);
    one("#pages").options[index].textContent = (signs[verdictOf(page)] ?? "") + page.dataset.page;
  });
  one("#pages").selectedIndex = at;
  one("#back").disabled = at === 0;
  one("#on").disabled = at === pages.length - 1;
  for (const stop of all("[data-card]")) {
    stop.dataset.result = one("[data-tap=result][aria-pressed=true]", pageCalled(`card-${stop.dataset.card}`))?.textContent ?? "";
  }
}

function drawScore() {
  const { days, count } = one("#bar").dataset;
  const verdicts = all("[data-under=legs]").map(verdictOf).filter((verdict) => verdict && verdict !== "skipped");
  const passed = verdicts.filter((verdict) => verdict === "passed").length;
  const used = verdicts.length + counted(ofJourney("days_lost"));
  one("#score").textContent = Number(count)
    ? `Passed ${passed}, need ${count} · ${used} of ${days} days used`
    : `Due by the end of day ${days}`;
}

// Only what the template marks as shown is copied, so nothing new can reach the players by default.
function drawFace() {
  const page = pageCalled(state.face);
  const shown = page ? all(".shown", one(".shown", page) ? page : pages[0]) : [];
  one("#face div").replaceChildren(...shown.map((part) => part.cloneNode(true)));
  document.documentElement.classList.toggle("facing", Boolean(page));
}

// Turning pages

function turnTo(page) {
  location.hash = encodeURIComponent(page.id);
}

function followAddress() {
  const page = pages.find(({ id }) => [encodeURIComponent(id), encodeURI(id)].includes(location.hash.slice(1)));
  if (page) state.page = page.id;
  keep();
  scrollTo(0, 0);
}

function listPages() {
  let group = one("#pages");
  for (const page of pages) {
    const label = (page.dataset.after ? one(".dealt") : page.closest("[data-group]"))?.dataset.group;
    if (!label) group = one("#pages");
    else if (group.label !== label) {
      group = one("#pages").appendChild(Object.assign(document.createElement("optgroup"), { label }));
    }
    group.append(new Option());
  }
}

function face(id) {
  state.face = id;
  keep();
  scrollTo(0, 0);
}

// The record

// A JSON string is a YAML one, once the characters that YAML refuses or takes for line ends are escaped.
function quoted(text) {
  const escape = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

function written(control) {
  if (control.matches("button")) return control.value === "true" ? "true" : quoted(control.value);
  if (!control.matches(".counter")) return quoted(typed(control).trim());
  return rung(control) ? rung(control).split(" ")[0].toLowerCase() : counted(control);
}

function fields(controls) {
  const said = (control) => (control.matches("button") ? tapped(control) === control.value : `${tapped(control) ?? ""}`.trim());
  return controls.filter(said).map((control) => `${control.dataset.tap}: ${written(control)}`);
}

function block(under) {
  const rows = all(`[data-under=${under}]`).flatMap((part) => {
    const found = fields(all("[data-tap]", part));
    return found.length ? [`  ${quoted(part.dataset.name)}: {${found.join(", ")}}`] : [];
  });
  return rows.length ? [`${under}:`, ...rows] : [];
}

const roadName = () => typed(ofJourney("road")).trim() || ofJourney("road").defaultValue;
const recordName = () => `${roadName().split(/[\\/]/).pop().replace(/\.ya?ml$/i, "")}.record.yaml`;

function record() {
  const crew = typed(ofJourney("crew")).trim();
  const own = all("[data-under=journey] [data-tap]").filter(({ dataset }) => !["road", "crew"].includes(dataset.tap));
  const journey = [`title: ${quoted(one("h1").textContent)}`, ...block("legs"), ...block("scenes"), ...fields(own), ...block("crew")];
  return [
    "format: 1",
    `kind: ${document.body.dataset.rules}/record`,
    ...(crew ? [`crew: ${quoted(crew)}`] : []),
    "journeys:",
    `  - road: ${quoted(roadName())}`,
    ...journey.map((line) => `    ${line}`),
    "",
  ].join("\n");
}

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Starting

const clicks = {
  back: () => turnTo(pages[pages.indexOf(openPage()) - 1]),
  on: () => turnTo(pages[pages.indexOf(openPage()) + 1]),
  show: () => face(openPage().id),
  hide: () => face(""),
  "open-crew": () => one("#crew").showModal(),
  save: () => save(recordName(), record()),
  "save-road": () => save(roadName(), JSON.parse(one("#journey").textContent)),
  clear: () => {
    if (confirm("Clear every verdict, count and note on this page?")) state.taps = {};
    keep();
  },
};
for (const [id, act] of Object.entries(clicks)) one(`#${id}`)?.addEventListener("click", act);
one("#pages").addEventListener("change", ({ target }) => turnTo(pages[target.selectedIndex]));
addEventListener("hashchange", followAddress);
// The same road in another tab keeps its own page, and shares the taps.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== storage || !newValue) return;
  state.taps = JSON.parse(newValue).taps;
  draw();
});

// They are open in the file, for a reader without scripts, and are opened again for paper.
const fold = (open) => all("details").forEach((details) => (details.open = open));
addEventListener("beforeprint", () => fold(true));
addEventListener("afterprint", () => fold(false));
fold(false);

listPages();
recall();
followAddress();
history.replaceState(null, "", `#${encodeURIComponent(openPage().id)}`);
document.documentElement.classList.add("ready");
