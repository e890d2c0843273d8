// Keyboard use. Tab visits each row's [data-row]; the arrows also reach its cells.

const rowStops = () => $$(`#${currentView()} [data-row]`);

function moveDown(step) {
  const stops = rowStops();
  const row = document.activeElement.closest("#matrix tr, #causes li");
  const next = row ? stops[stops.indexOf($("[data-row]", row)) + step] : stops[0];
  if (!next) return step < 0 && control("q").focus();
  const column = row ? $$(".cell", row).indexOf(document.activeElement.parentElement) : -1;
  const below = $$(".cell", next.closest("tr, li"))[column];
  (below?.querySelector("a") ?? next).focus();
}

function moveRight(step) {
  const stops = stopsOfRow(document.activeElement.closest("tr"));
  stops[stops.indexOf(document.activeElement) + step]?.focus();
}

function focusSearch() {
  if (scanSearch) return scanSearch.focus();
  if ($("#explorer").hidden) go({ view: "matrix" });
  control("q").focus();
  control("q").select();
}

const SHEET_KEYS = { j: () => stepCase(1), k: () => stepCase(-1), c: copyRepro, Escape: closeCase };
const SEARCH_KEYS = { ArrowDown: () => moveDown(1), Enter: () => moveDown(1) };
const PAGE_KEYS = { "/": focusSearch, j: () => moveDown(1), k: () => moveDown(-1) };
const LIST_KEYS = { ...PAGE_KEYS, ArrowDown: PAGE_KEYS.j, ArrowUp: PAGE_KEYS.k };
const MATRIX_KEYS = {
  ...LIST_KEYS,
  ArrowRight: () => moveRight(1),
  ArrowLeft: () => moveRight(-1),
};

function keysAt(element) {
  if (sheet.open) return SHEET_KEYS;
  if (element === control("q")) return SEARCH_KEYS;
  if (element.matches("select")) return { "/": focusSearch };
  if (element.closest("#matrix tr")) return MATRIX_KEYS;
  return element.closest("#causes li") ? LIST_KEYS : PAGE_KEYS;
}

document.addEventListener("keydown", (event) => {
  const action = keysAt(document.activeElement)[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  event.preventDefault();
  action();
});
