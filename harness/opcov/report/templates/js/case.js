// One case on one target, in a sheet over the page.

const sheet = $("#case");
// The values of `pad` in facts.py, but for the usual one.
const PADDINGS = {
  "-1": "low padding",
  0: "zero padding",
  2: "only the padding true",
  "-2": "only the padding false",
};

const COMPARISONS = {
  close: "values and shapes, within a tolerance",
  unordered: "values in any order, within a tolerance",
  shape: "shapes only; no value was compared",
  expression: "by the spec's own expression",
};

/** The open case, if the address names one that is in the report. */
function openCase() {
  const cases = casesNamed(state.case);
  const chosen = [state.target, state.on].flatMap((target) => onTarget(cases, target));
  return cases.length ? (chosen[0] ?? worstOf(cases)) : undefined;
}

/** Whether the reader has moved on from the case that they opened. */
let stepped = false;

/** The browser returns the focus to what opened the sheet, which is right unless they have. */
function closeCase() {
  const at = openCase();
  if (!stepped) return go({ case: "", target: "" });
  const spot = { op: text("op", at), id: text("id", at) };
  go({ case: "", target: "", op: withOpen(spot.op) });
  draw(spot);
  if (rowAt(spot)) revealRow(rowAt(spot), text("target", at));
}

/** Moves along the rows of the matrix, on the same target where the next case ran there. */
function stepCase(step) {
  const rows = runs(shownOps.flat(), "id");
  const from = rows.findIndex(([at]) => text("id", at) === state.case);
  const cases = from >= 0 && rows[from + step];
  if (!cases) return;
  stepped = true;
  const next = onTarget(cases, text("target", openCase()))[0] ?? telling(cases);
  go(placeOf(next), { replace: true });
}

async function drawCase() {
  document.documentElement.classList.toggle("covered", Boolean(state.case));
  stepped &&= openCase() !== undefined;
  if (!state.case) return sheet.close();
  const [asked, at] = [state, openCase()];
  const content =
    at === undefined
      ? [h("p.notice", null, "This report has no case of that name.")]
      : caseContent(at, await details(at));
  if (state.case !== asked.case || state.target !== asked.target) return;
  const title = h("h2.name", { id: "case-title", tabindex: -1 }, breakable(state.case));
  const close = h("button", { type: "button", onclick: closeCase }, "Close");
  const copy = h("button", { type: "button", onclick: copyRepro }, "Copy repro");
  const header = h("header", null, title, at !== undefined && copy, close);
  sheet.replaceChildren(h("div", null, header, content));
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
  title.focus();
}

const section = (title, ...content) => h("section", null, h("h3", null, title), content);

function caseContent(at, detail) {
  const verdict = text("verdict", at);
  const died = verdict === "crash" || detail.signal || detail.log;
  const targets = casesNamed(text("id", at)).map((other) => targetLink(other, at));
  return [
    lacking().length > 0 && h("p.notice", null, lackingSentence(lacking())),
    h("nav.chips", { "aria-label": "Targets" }, targets),
    FLAGS.shape[at]
      ? h("p.lead.shape-only", null, badge(verdict), " on shape only: the values may be wrong")
      : h("p.lead", null, badge(verdict), " ", INDEX.meanings[verdict]),
    detail.message && h(`pre.message.${verdict}`, null, detail.message),
    detail.circumstances && h("p.quiet", null, detail.circumstances),
    facts(at, detail),
    detail.call && section("The call", call(detail)),
    detail.sizes.length > 0 && section("At each size", sizesTable(detail.sizes)),
    died && section("How the process ended", lastWords(detail)),
    section("Repro", repro(detail, SCANNED.get(text("id", at)))),
  ].filter(Boolean);
}

function targetLink(at, current) {
  const link = { ...linkToCase(at), "aria-current": at === current && "true" };
  return h("a", link, text("target", at), " ", badge(text("verdict", at)));
}

function facts(at, detail) {
  const code = (value) => value && h("code", null, breakable(value));
  const badges = (verdicts) => separated(verdicts.map(badge), " or ");
  const causeLink = ({ key, target, signature, ops }) => [
    h("a", { href: address({ view: "causes", on: target, cause: key }) }, signature),
    quiet(` in ${counted(ops.length, "op")}`),
  ];
  const causes = CAUSES.filter(({ cases }) => cases.includes(at));
  const surprise = FLAGS.changed[at] === 1 && h("strong", null, " · not as expected");
  const scanned = SCANNED.get(text("id", at));
  const staticMessage = detail.staticMessage && quiet(` ${detail.staticMessage}`);
  const variant = ["dtype", "mode", "params"].map((name) => text(name, at)).filter(Boolean);
  return definitions([
    ["op", [code(text("op", at)), " ", quiet(variant.join(", "))]],
    ["called at", scanned?.sites.length && callSites(at)],
    ["expected", !scanned && detail.expected.length && [badges(detail.expected), surprise]],
    ["regressed from", badges(detail.regressedFrom)],
    ["compared", COMPARISONS[detail.compare]],
    ["cannot detect", separated(detail.unobserved.map(badge), " or ")],
    ["flaky", badges(detail.flaky)],
    ["static inputs", detail.staticVerdict && [badge(detail.staticVerdict), staticMessage]],
    ["fell back", separated(detail.fallbackOps.map(code), ", ")],
    ["the op works on", !passes(at) && WORKS_ON.get(text("op", at))],
    ["dispatches", separated(text("dispatches", at).split(" ").filter(Boolean).map(code), ", ")],
    ["host syncs", detail.hostSyncs && number(detail.hostSyncs)],
    ["dtype", detail.dtypeNote],
    ["cause", causes.map((cause) => h("p", null, causeLink(cause)))],
    ["upstream", detail.link && h("a", { href: detail.link, rel: "noreferrer" }, detail.link)],
    ["spec", [code(text("spec", at)), detail.source && quiet(` in ${detail.source}`)]],
    ["tags", detail.tags.join(", ")],
  ]);
}

function call({ call, inputs }) {
  const pairs = Object.entries(inputs).map((pair) => pair.map((part) => h("code", null, part)));
  return [h("pre.code", { tabindex: 0 }, call), definitions(pairs)];
}

/** Marks the values that differ. Results of the first release hold only the first few. */
function values({ got, want }) {
  if (got === want) return h("p.quiet", null, "The values that were recorded come before that.");
  const [ours, theirs] = [got, want].map((each) => each.split(/([\s,[\]]+)/));
  const marked = (parts, others) =>
    parts.map((part, at) =>
      parts.length === others.length && part !== others[at] ? h("mark", null, part) : part,
    );
  return definitions([
    ["got", got && marked(ours, theirs)],
    ["expected", want && marked(theirs, ours)],
  ]);
}

function sizesTable(sizes) {
  const rows = sizes.map((size, at) => {
    const label = Object.entries(size.sizes).map((pair) => pair.join("="));
    const repeated = ["message", "stage"].every((name) => size[name] === sizes[at - 1]?.[name]);
    const stage = size.verdict !== "wrong" && size.stage && `at ${size.stage}`;
    const note = [stage, PADDINGS[size.pad]].filter(Boolean).join(", ");
    const outcome = [
      size.message && (repeated ? quiet("the same") : [size.message, note && quiet(` (${note})`)]),
      (size.got || size.want) && values(size),
    ];
    return h(
      "tr",
      null,
      h("th.name", { scope: "row" }, label.join(" ") || "static"),
      h("td", null, size.verdict ? badge(size.verdict) : quiet("not judged")),
      h("td", null, outcome),
    );
  });
  return h("table.sizes", null, rows);
}

function lastWords({ signal, stage, log }) {
  const summary = [signal ?? "No signal", stage && `at ${stage}`].filter(Boolean).join(" ");
  const label = h("summary", null, summary, quiet(" · the end of its log"));
  const caution =
    "That is how this run ended. Damage to memory can end in several ways, so the repro may " +
    "die of another signal, raise an error or give wrong values.";
  return [
    log ? h("details", null, label, h("pre.log", { tabindex: 0 }, log)) : h("p", null, summary),
    signal && h("p.quiet", null, caution),
  ];
}

function repro({ repro, commandArguments }, scanned) {
  const specs = scanned ? ` ${scanned.specs}` : "";
  const command = (name) => copyable(`opcov ${name} ${commandArguments}${specs}`);
  const hint = scanned ? "in the folder where the scan ran" : "add the spec's path, unless opcov bundles it";
  return [
    h("p.quiet", null, repro ? "Exits non-zero while the fault is there." : "To print it:"),
    repro ? copyable(repro) : command("repro"),
    h("p.quiet", null, `To go further (${hint}):`),
    command("explain"),
    repro && command("repro --minimize --issue"),
  ];
}

/** Scrolls to it as well, so that what was copied is seen. */
function copyRepro() {
  $(".copy", sheet)?.scrollIntoView({ block: "center" });
  $(".copy", sheet)?.click();
}

function copyable(source) {
  const block = h("pre.code", { tabindex: 0 }, source);
  const button = h("button.copy", { type: "button", "aria-live": "polite", onclick: copy }, "Copy");

  async function copy() {
    try {
      await navigator.clipboard.writeText(source);
      button.textContent = "Copied";
    } catch {
      // A page served over plain http has no navigator.clipboard.
      getSelection().selectAllChildren(block);
      button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  return h("div.copyable", null, button, block);
}

// The backdrop lies to the left. The second press of a double click must not close the sheet.
sheet.addEventListener("mousedown", (event) => {
  if (event.clientX >= sheet.getBoundingClientRect().left || event.button !== 0) return;
  event.preventDefault();
  if (event.detail < 2) closeCase();
});
sheet.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeCase();
});
