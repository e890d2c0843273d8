// The causes on one target, widest first.

const LISTED_OPS = 10;

const causesTarget = () => state.on || $("#causes").dataset.target;

function matchingCauses() {
  const [target, words] = [causesTarget(), searchWords()];
  const named = words.map(opsNamed);
  const mentioned = (cause) => {
    const all = [cause.verdict, cause.signature, ...cause.ops].join(" ").toLowerCase();
    return words.every((word, at) => all.includes(word) || cause.ops.some((op) => named[at].has(op)));
  };
  return CAUSES.filter(
    (cause) =>
      cause.target === target &&
      (!state.verdict.length || state.verdict.includes(cause.verdict)) &&
      (!words.length || mentioned(cause)),
  );
}

function drawCauses() {
  const causes = matchingCauses();
  const list = h("ol");
  drawPaged(list, causes, (cause) => causeItem(cause, causes[0].ops.length), {
    size: 10,
    wrap: (button) => h("li.gap", null, button),
    noun: "cause",
    around: causes.findIndex(({ key }) => key === state.cause),
    endless: true,
  });
  $("#causes").replaceChildren(list);
  const found = `${counted(causes.length, "cause")} on ${causesTarget() || "any target"}`;
  const caution = " An error can hide the next one, so a fix may free fewer ops.";
  return [found, ".", causes.length > 0 && caution];
}

function promise({ ops, freed, symptom, verdict }) {
  if (verdict === "blocked") return quiet("The inputs could not be made, so nothing was tested.");
  if (symptom) return ops.length > 1 && quiet("A shared symptom: it may take more than one fix.");
  if (!freed.length) return quiet("No op works by this fix alone: each has another fault too.");
  const outcome = freed.length > 1 ? `up to ${number(freed.length)} ops work` : "1 op may work";
  return h("strong", null, `Fix this one thing and ${outcome}.`);
}

function opLinks(ops, target) {
  const link = (op) => h("a.name", { href: address({ op, target }) }, op);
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
    h("a", { ...linkTo(placeOf(example)), "data-row": "" }, "Open an example"),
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
  return h(key === state.cause ? "li.marked" : "li", null, reach, description, actions);
}
