// The address's fragment is the page's only state. Controls change it, and views draw from it.

const CHOICES = ["on", "family", "dtype", "mode"];
const SWITCHES = ["dynamic", "disagree", "changed", "regressed", "worse", "shape"];
const FILTERS = ["q", "verdict", "cause", ...CHOICES, ...SWITCHES];
// `op` names the open rows. With it, `target` marks a cell; with `case`, it picks a result.
const NAMES = ["view", ...FILTERS, "sort", "op", "case", "target"];
const LISTS = ["verdict", "op"];

const NO_FILTERS = { ...Object.fromEntries(FILTERS.map((name) => [name, ""])), verdict: [] };

function readAddress() {
  const found = new URLSearchParams(location.hash.slice(1));
  const read = (name) => (LISTS.includes(name) ? found.getAll(name) : (found.get(name) ?? ""));
  return Object.fromEntries(NAMES.map((name) => [name, read(name)]));
}

function address(values) {
  const pairs = NAMES.flatMap((name) => [values[name] || []].flat().map((value) => [name, value]));
  return `#${new URLSearchParams(pairs)}`;
}

let state = readAddress();

/** `replace` is for steps that the Back button should not retrace, such as each letter typed. */
function go(changes, { replace = false } = {}) {
  state = { ...state, ...changes };
  draw();
  history[replace ? "replaceState" : "pushState"](null, "", address(state));
}

const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

/** Copied or opened in a new tab, the link leads to `place`. A click keeps the other state. */
function linkTo(place, changes = () => place) {
  const onclick = (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    go(changes());
  };
  return { href: address(place), onclick };
}

const placeOf = (at) => ({ case: text("id", at), target: text("target", at) });
const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
