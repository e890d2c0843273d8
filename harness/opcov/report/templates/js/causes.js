// The causes on one target, widest first.

const LISTED_OPS = 10;

/** Unless the reader chose: the usual target, or one that has the cause which the address names. */
function causesTarget() {
  const usual = $("#causes").dataset.target;
  const having = CAUSES.filter(({ key }) => key === state.cause).map(({ target }) => target);
  return state.on || (having.includes(usual) ? usual : (having[0] ?? usual));
}

const isVerdictOfCause = (verdict) => CAUSES.some((cause) => cause.verdict === verdict);
/** A verdict such as `pass`, chosen for the matrix, has no control here and so no effect. */
const causeVerdicts = () => state.verdict.filter(isVerdictOfCause);

function matchingCauses() {
  const [target, words, verdicts] = [causesTarget(), searchWords(), causeVerdicts()];
  const named = words.map(opsNamed);
  const mentioned = (cause) => {
    const all = [cause.verdict, cause.signature, ...cause.ops].join(" ").toLowerCase();
    const names = (at) => cause.ops.some((op) => named[at].has(op));
    return words.every((word, at) => all.includes(word) || names(at));
  };
  return CAUSES.filter(
    (cause) =>
      cause.target === target &&
      (!verdicts.length || verdicts.includes(cause.verdict)) &&
      (!words.length || mentioned(cause)),
  );
}

/** `spot` must be among the rows drawn. */
function drawCauses(spot) {
  const causes = matchingCauses();
  const list = h("ol");
  drawPaged(list, causes, (cause) => causeItem(cause, causes[0].ops.length), {
    size: 10,
    wrap: (button) => h("li.gap", null, button),
    noun: "cause",
    around: causes.findIndex(({ key }) => key === spot?.cause),
    endless: true,
  });
  $("#causes").replaceChildren(list);
  const found = `${counted(causes.length, "cause")} on ${causesTarget() || "any target"}`;
  const caution = INDEX.partial.includes(causesTarget())
    ? " Some of its cases have no result, so what a fix would free is not known."
    : " An error can hide the next one, so a fix may free fewer ops.";
  return [found, ".", causes.length > 0 && caution];
}

function promise({ ops, freed, symptom, verdict, target }) {
  if (verdict === "blocked") return quiet("The inputs could not be made, so nothing was tested.");
  if (symptom) return ops.length > 1 && quiet("A shared symptom: it may take more than one fix.");
  if (INDEX.partial.includes(target)) return null;
  if (!freed.length) return quiet("Each of these ops has another fault too, or may have one.");
  const outcome = freed.length > 1 ? `up to ${number(freed.length)} ops work` : "1 op may work";
  return h("strong", null, `Fix this one thing and ${outcome}.`);
}

function opLinks(ops, target) {
  const link = (op) => h("a.name", { href: address({ op, target }) }, breakable(op));
  const rest = ops.slice(LISTED_OPS);
  const onclick = ({ target: button }) => {
    const links = rest.map(link);
    button.replaceWith(h("span", null, separated(links, ", ")));
    links[0].focus();
  };
  const more = h("button.link", { type: "button", onclick }, `${number(rest.length)} more`);
  return separated(ops.slice(0, LISTED_OPS).map(link).concat(rest.length ? more : []), ", ");
}

function opLists({ ops, freed, target }) {
  const isFreed = new Set(freed);
  const held = ops.filter((op) => !isFreed.has(op));
  return definitions([
    ["may work", opLinks(freed, target)],
    [freed.length ? "other faults" : "seen in", opLinks(held, target)],
  ]);
}

function causeItem(cause, widest) {
  const { key, target, ops, cases, freed, signature, preamble } = cause;
  // One that takes its verdict from this cause shows it best.
  const example = cases.find((at) => text("verdict", at) === cause.verdict) ?? cases[0];
  const part = (count, kind) => h(`span.${kind}`, { style: `width: ${(100 * count) / widest}%` });
  const reach = h(
    "div.reach",
    null,
    h("p", null, h("b", null, number(ops.length)), ops.length > 1 ? " ops" : " op"),
    h("span.meter", null, part(freed.length, "freed"), part(ops.length - freed.length, "held")),
  );
  const actions = h(
    "p.actions",
    null,
    h("a", { ...linkToCase(example), "data-row": "" }, "Open an example"),
    h("a", { href: address({ cause: key, on: target }) }, `List ${counted(cases.length, "case")}`),
  );
  const wording = [quiet(signature.slice(0, preamble)), signature.slice(preamble)];
  const description = h(
    "div",
    null,
    h("h3", null, badge(cause.verdict), " ", h("code", null, wording)),
    h("p", null, promise(cause)),
    h("div.names", null, opLists(cause)),
  );
  const item = key === state.cause ? "li.marked" : "li";
  return h(item, { "data-cause": key }, reach, description, actions);
}
