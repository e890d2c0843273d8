// Ops by target. Each op is a <tbody>: its own row and, when open, a row for each of its cases.

/** The ops that match, each as its cases, in the order shown. */
let shownOps = [];
/** What each drawn <tbody> holds. */
const casesOfBody = new WeakMap();

const opOf = (cases) => text("op", cases[0]);
const wideRow = (content) => h("tr.gap", null, h("td", null, content));

function matchingOps() {
  const ops = runs(matchingCases(), "op");
  // An op that the search names comes before those that only mention the word.
  const named = new Set(searchWords().flatMap((word) => [...opsNamed(word)]));
  const chosen = (cases) => (state.on ? onTarget(cases, state.on) : cases);
  const rank = (cases) =>
    state.sort === "worst"
      ? severity(worstOf(chosen(wholeOp(cases))))
      : Number(!named.has(opOf(cases)));
  const ranked = ops.map((cases) => [rank(cases), cases]);
  return ranked.sort((a, b) => a[0] - b[0]).map(([, cases]) => cases);
}

function matrixStatus() {
  const count = shownOps.reduce((sum, cases) => sum + runs(cases, "id").length, 0);
  const found = `${counted(count, "case")} of ${counted(shownOps.length, "op")}`;
  const cause = CAUSES.find(({ key }) => key === state.cause);
  if (!isFiltered()) return [`${found}. A cell gives the worst verdict of its cases.`];
  if (!count) return ["No case matches."];
  return [
    found,
    cause && [" with the cause ", h("code", null, cause.signature)],
    ". A cell still gives the worst verdict of all the op's cases.",
  ];
}

const hasRun = (target) => TEXTS.target.values.includes(target);

/** `spot` must be among the rows drawn. */
function drawMatrix(spot) {
  const heads = [
    h("th.op", null, "Op"),
    h("th.size", null, "Cases"),
    TARGETS.map((target) => h(target === state.on ? "th.cell.chosen" : "th.cell", null, target)),
    h("th.why", null, "What happens", state.on && TARGETS.length > 1 && ` on ${state.on}`),
  ];
  const widths = TARGETS.map((target) => (hasRun(target) ? "var(--cell)" : "var(--empty)"));
  const table = h("table", { style: `--cells: ${widths.join(" ")}` });
  table.append(h("thead", null, h("tr", null, heads)));
  drawPaged(table, shownOps, (cases) => opBody(cases, spot), {
    size: 30,
    wrap: (button) => h("tbody", null, wideRow(button)),
    noun: "op",
    around: shownOps.findIndex((cases) => opOf(cases) === spot?.op),
    endless: true,
  });
  $("#matrix").replaceChildren(shownOps.length ? table : "");
}

/**
 * Chooses the fullest layout in matrix.css that fits. The table never scrolls sideways, since its
 * heads could then not stay at the top of the screen.
 */
function fitMatrix() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = $("main").clientWidth / rem;
  const cells = TARGETS.reduce((sum, target) => sum + (hasRun(target) ? 8 : 5), 0);
  const needs = { full: cells + 32, cells: cells + 13, stacked: cells * 0.85, labelled: 0 };
  $("#matrix").className = Object.keys(needs).find((layout) => needs[layout] <= room);
}

function opBody(cases, spot) {
  const op = opOf(cases);
  const [shown, all] = [cases, wholeOp(cases)].map((each) => runs(each, "id").length);
  const wanted = (target) => runs(wholeOp(cases), "id").filter(([at]) => hasMode(target, at)).length;
  const onclick = () => go({ op: toggled(state.op, op), target: "" }, { replace: true });
  const name = h("button.name", { type: "button", "data-row": "", onclick }, breakable(op));
  const row = h(
    "tr",
    { "data-op": op },
    h("th", { scope: "row" }, name),
    h("td.size", null, shown < all ? `${number(shown)} of ${number(all)}` : number(all)),
    cells(wholeOp(cases), (own, target) => opCell(own, wanted(target), onTarget(cases, target))),
    why(cases, WORKS_ON.get(op)),
  );
  const body = h("tbody.op", null, row);
  casesOfBody.set(body, cases);
  updateBody(body, spot);
  return body;
}

function cells(cases, drawCell) {
  return TARGETS.map((target) => {
    const own = onTarget(cases, target);
    const absent = cases.some((at) => hasMode(target, at)) ? "not run" : "no such mode";
    const content = own.length ? drawCell(own, target) : h("span.absent", null, absent);
    return h("td.cell", { "data-label": target }, content);
  });
}

/**
 * The op's verdict on one target, whatever the filters keep: `matching` only adds a remark.
 * `inRow` counts the op's cases on any target, since a cell must not pass for those it lacks.
 */
function opCell(cases, inRow, matching) {
  const [op, target] = [opOf(cases), text("target", cases[0])];
  const passing = cases.filter(passes).length;
  const opened = () => ({ op: withOpen(op), target });
  const link = cases.length > 1 ? linkTo(opened) : linkToCase(cases[0]);
  const notes = [
    passing > 0 && passing < cases.length && `${number(passing)}/${number(cases.length)} pass`,
    cases.length < inRow && `${number(inRow - cases.length)} not run`,
  ];
  const drawn = cellLink(cases, link, notes);
  if (matching.length > 0 && matching.length < cases.length) {
    const remark = `${number(matching.length)} matching: ${text("verdict", worstOf(matching))}`;
    drawn.append(h("span.remarks.matching", null, remark));
  }
  return drawn;
}

function cellLink(cases, link, notes = []) {
  const changed = cases.some((at) => FLAGS.changed[at]);
  const worst = worstOf(cases);
  const caveat = text("caveat", worst);
  // "Only when empty" would be false of an op that has another failing case.
  const holds = cases.every((at) => passes(at) || text("caveat", at) === caveat);
  const flagged = (flag, words) => {
    const count = cases.filter((at) => FLAGS[flag][at]).length;
    return count > 0 && (count < cases.length ? `${number(count)} ${words}` : words);
  };
  const remarks = [
    flagged("regressed", "regressed"),
    holds && caveat,
    ...notes,
    flagged("shape", "on shape only"),
  ].filter(Boolean);
  return h(
    cases.every((at) => FLAGS.shape[at]) ? "a.shape-only" : "a",
    { ...link, tabindex: -1 },
    badge(text("verdict", worst)),
    changed && h("span.surprise", { role: "img", title: "not as expected" }, "◆"),
    remarks.length > 0 && h("span.remarks", null, remarks.join(", ")),
  );
}

function why(cases, worksOn) {
  const at = telling(cases);
  const [message, preamble] = [text("message", at), TEXTS.message.preambles[TEXTS.message.of[at]]];
  const differs = (other) =>
    text("id", other) === text("id", at) && text("message", other) !== message;
  const where = message && !state.on && cases.some(differs) ? `${text("target", at)}: ` : "";
  const works = worksOn ? `Works on ${worksOn}. ` : "";
  const title = works + where + message || null;
  return h("td.why", { title }, works && h("b.works", null, works), where, message.slice(preamble));
}

function caseRow(cases, withSpec) {
  const [at] = cases;
  const [spec, params] = [text("spec", at), text("params", at)];
  const label = h(
    "a",
    { ...linkToCase(telling(cases)), "data-row": "", title: text("id", at) },
    h("span.dtype", null, text("dtype", at)),
    " ",
    h("span.mode", null, text("mode", at)),
    " ",
    params && h("span.name", null, params),
    " ",
    withSpec && quiet(breakable(spec)),
  );
  return h(
    "tr.case",
    { "data-op": opOf(cases), "data-id": text("id", at) },
    h("th", { scope: "row", colspan: 2 }, label),
    cells(cases, (own) => cellLink(own, linkToCase(own[0]))),
    why(cases),
  );
}

/** Opens or closes an op in place, which keeps the focus and the scroll position. */
function updateBody(body, spot) {
  const cases = casesOfBody.get(body);
  const [row] = body.rows;
  const open = state.op.includes(opOf(cases));
  const marked = !state.case && state.op.at(-1) === opOf(cases) ? state.target : null;
  $$("td.cell", row).forEach((td, at) => td.classList.toggle("marked", TARGETS[at] === marked));
  $("button", row).setAttribute("aria-expanded", open);
  if (open && body.rows.length === 1) {
    const withSpec = runs(wholeOp(cases), "spec").length > 1;
    const rows = runs(cases, "id");
    const around = rows.findIndex(([at]) => text("id", at) === spot?.id);
    const paging = { size: 50, wrap: wideRow, noun: "case", around };
    drawPaged(body, rows, (own) => caseRow(own, withSpec), paging);
    if (cases.length < wholeOp(cases).length) {
      const label = `Show all ${counted(runs(wholeOp(cases), "id").length, "case")} of this op`;
      body.append(wideRow(h("a", { href: address({ op: opOf(cases) }), "data-row": "" }, label)));
    }
  }
  while (!open && body.rows.length > 1) body.lastChild.remove();
}

const updateMatrix = (spot) => $$("#matrix tbody.op").forEach((body) => updateBody(body, spot));
