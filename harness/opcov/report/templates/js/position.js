// Keeps the reader's position for Back, Forward and reload. The browser cannot, because rows are
// drawn on demand. A spot names a row: {op}, {op, id} or {cause}.

const ROWS = "#matrix [data-op], #causes:not([hidden]) [data-cause]";
const SPOT_NAMES = ["op", "id", "cause"];
const STORED = "opcov-positions";

/** By the key that each entry of the history has as its state. */
const positions = withStorage(() => JSON.parse(sessionStorage.getItem(STORED))) ?? {};
let entry;

const newEntry = () => Math.random().toString(36).slice(2);
const stopsOfRow = (row) => $$("a, button", row);
const topOf = (node) => node.getBoundingClientRect().top;

const rowAt = (spot) =>
  spot && $$(ROWS).find((row) => SPOT_NAMES.every((name) => row.dataset[name] === spot[name]));

/** The row that has the focus, or else the first on the screen, and how far down it is. */
function currentPosition() {
  const onScreen = $$(ROWS).filter((row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && row.checkVisibility();
  });
  const row = onScreen.find((each) => each.contains(document.activeElement)) ?? onScreen[0];
  if (!row) return { scrollY };
  const stop = stopsOfRow(row).indexOf(document.activeElement);
  return { scrollY, spot: { ...row.dataset }, top: topOf(row), stop };
}

function restorePosition({ scrollY, spot, top, stop }) {
  const row = rowAt(spot);
  if (!row) return scrollTo(0, scrollY);
  scrollBy(0, topOf(row) - top);
  stopsOfRow(row)[stop]?.focus({ preventScroll: true });
}

function leaveEntry() {
  if (entry) positions[entry] = currentPosition();
}

function pushEntry(url) {
  leaveEntry();
  history.pushState((entry = newEntry()), "", url);
}

/** Call it when the browser has moved to an entry. Gives the position at which that was left. */
function enterEntry() {
  leaveEntry();
  if (!history.state) history.replaceState(newEntry(), "");
  entry = history.state;
  return positions[entry];
}

/** With many targets, or on a phone, the overview fills the screen. */
function revealView() {
  const top = topOf($("#tabs"));
  if (top < 0 || top > innerHeight / 3) scrollBy(0, top);
}

/** Brings a row onto the screen, with the focus on it or on its cell for `target`. */
function revealRow(row, target) {
  const cell = $$("td.cell", row)[TARGETS.indexOf(target)];
  (cell?.querySelector("a") ?? $("[data-row]", row)).focus({ preventScroll: true });
  const [top, hidden] = [topOf(row), $("#matrix thead")?.offsetHeight ?? 0];
  if (top < hidden || top > innerHeight * 0.75) scrollBy(0, top - innerHeight / 4);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", () => {
  leaveEntry();
  withStorage(() => sessionStorage.setItem(STORED, JSON.stringify(positions)));
});
