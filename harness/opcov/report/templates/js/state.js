// The address's fragment says what is shown. Controls change it, and views draw from it.

const CHOICES = ["on", "family", "dtype", "mode", "direction"];
const SWITCHES = ["dynamic", "disagree", "changed", "regressed", "shape"];
const FILTERS = ["q", "verdict", "cause", ...CHOICES, ...SWITCHES];
// `op` names the open rows. `target` picks a cell of the last, a case's result, or a coverage list.
const NAMES = ["view", ...FILTERS, "sort", "op", "case", "target"];
const LISTS = ["verdict", "op"];
const VIEWS = $$("#tabs a").map((tab) => tab.dataset.view);

const NO_FILTERS = { ...Object.fromEntries(FILTERS.map((name) => [name, ""])), verdict: [] };

function readAddress() {
  const found = new URLSearchParams(location.hash.slice(1));
  const read = (name) => {
    if (LISTS.includes(name)) return found.getAll(name).filter(Boolean);
    if (SWITCHES.includes(name)) return /^(1|true|yes|on)$/i.test(found.get(name)) ? "1" : "";
    return found.get(name) ?? "";
  };
  return Object.fromEntries(NAMES.map((name) => [name, read(name)]));
}

const listed = (value) => [value || []].flat();

function address(values) {
  const pairs = NAMES.flatMap((name) => listed(values[name]).map((value) => [name, value]));
  return `#${new URLSearchParams(pairs)}`;
}

let state = readAddress();

const currentView = () => (VIEWS.includes(state.view) ? state.view : "matrix");

/** `replace` is for steps that the Back button should not retrace, such as each letter typed. */
function go(changes, { replace = false } = {}) {
  state = { ...state, ...changes };
  if (!replace) pushEntry(address(state));
  draw();
  if (replace) history.replaceState(history.state, "", address(state));
}

const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

/** A link that makes `changes()` to the state. Copied, it leads where a click does. */
function linkTo(changes) {
  const destination = () => address({ ...state, ...changes() });
  const onclick = (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    go(changes());
  };
  return { href: destination(), destination, onclick };
}

function updateLinks() {
  for (const link of $$("a")) if (link.destination) link.setAttribute("href", link.destination());
}

const placeOf = (at) => ({ case: text("id", at), target: text("target", at) });
const linkToCase = (at) => linkTo(() => placeOf(at));
const withOpen = (op) => [...state.op.filter((other) => other !== op), op];
const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
