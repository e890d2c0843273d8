// A scan's findings: the search among them, and what ties a case to the program's lines.

const SCANNED = new Map(JSON.parse($("#scan-cases")?.textContent ?? "[]"));
const scanSearch = $("#scan-search");

/** `train.py:18` and `18` name a line, and so find neither line 180 nor a message. */
function namesLine(word, places, content = "") {
  const [, file, line] = word.match(/^(?:(.*):)?(\d+)$/) ?? [];
  const all = places.toLowerCase();
  if (line === undefined) return `${all} ${content.toLowerCase()}`.includes(word);
  return `${all} `.includes(`${file ?? ""}:${line} `);
}

const isCalledFrom = (word, at) =>
  SCANNED.get(text("id", at))?.sites.some((site) => namesLine(word, site.at));

function callSites(at) {
  const quoted = (site) => [h("p.name", null, site.at), site.code && h("pre", null, site.code)];
  const sites = SCANNED.get(text("id", at))?.sites ?? [];
  const [first, others] = [sites.slice(0, 2), sites.slice(2)];
  const more = h("summary", null, counted(others.length, "more call site"));
  return [first.map(quoted), others.length > 0 && h("details", null, more, others.map(quoted))];
}

/** Whether the address points below a scan's findings, into its cases. */
const wantsSpecs = () => NAMES.some((name) => !["q", "case", "target"].includes(name) && state[name].length);

// The folds that a search opened, to be closed again after it.
const unfolded = new Set();
let searched = "";

function drawScan() {
  if (wantsSpecs() && $("#specs")) $("#specs").open = true;
  if (!scanSearch || state.q === searched) return;
  searched = state.q;
  if (scanSearch.value !== state.q) scanSearch.value = state.q;
  const words = searchWords();
  const entries = $$("#scan [data-at]");
  for (const entry of entries) {
    const content = `${entry.textContent} ${entry.dataset.also ?? ""}`;
    entry.hidden = !words.every((word) => namesLine(word, entry.dataset.at, content));
  }
  for (const fold of unfolded) fold.open = false;
  unfolded.clear();
  for (const group of $$("#scan [data-group]")) {
    group.hidden = words.length > 0 && !$("[data-at]:not([hidden])", group);
    if (words.length && group.open === false) unfolded.add(Object.assign(group, { open: true }));
  }
  for (const part of $$("#scan [data-unsearched]")) part.hidden = words.length > 0;
  const found = entries.filter((entry) => !entry.hidden).length;
  $("#scan-status").textContent = words.length ? `${number(found)} of ${counted(entries.length, "finding")}` : "";
}

if (scanSearch) {
  scanSearch.oninput = () => go({ q: scanSearch.value }, { replace: state.q !== "" });
  // The page's own keys must not take what is typed here.
  scanSearch.onkeydown = (event) => event.stopPropagation();
}
