// Says so when the address names something that is not in the report, as an old link may.

const valuesOf = (column) => () => TEXTS[column].values;

function knownTargets() {
  const cases = casesNamed(state.case);
  return cases.length ? cases.map((at) => text("target", at)) : TEXTS.target.values;
}

const knownCauses = () =>
  CAUSES.filter(({ target }) => !state.on || target === state.on).map(({ key }) => key);

/** For each name in the address: what the report has, and the words for what it has not. */
const KNOWN = {
  view: [() => VIEWS, () => "no tab"],
  sort: [() => ["worst"], () => "no order"],
  op: [valuesOf("op"), () => "no op"],
  on: [valuesOf("target"), () => "no results on"],
  target: [knownTargets, () => (state.case ? "no result of this case on" : "no results on")],
  cause: [knownCauses, () => (state.on ? `on ${state.on} no cause` : "no cause")],
  verdict: [() => GIVEN_VERDICTS, () => "no case with the verdict"],
  family: [valuesOf("family"), () => "no family"],
  dtype: [valuesOf("dtype"), () => "no dtype"],
  mode: [valuesOf("mode"), () => "no mode"],
  direction: [valuesOf("direction"), () => "no case that differs from expectations by being"],
};

function lacking() {
  return Object.entries(KNOWN).flatMap(([name, [known, words]]) =>
    listed(state[name])
      .filter((value) => !known().includes(value))
      .map((value) => ({ name, value, words: `${words()} “${value}”` })),
  );
}

const lackingSentence = (all) => `This report has ${all.map(({ words }) => words).join(", and ")}.`;

function drawLacking() {
  const all = state.case ? [] : lacking();
  const without = ({ name }) => {
    const kept = listed(state[name]).filter((value) => KNOWN[name][0]().includes(value));
    return [name, LISTS.includes(name) ? kept : ""];
  };
  const onclick = () => go(Object.fromEntries(all.map(without)));
  const button = h("button", { type: "button", onclick }, "Go on without");
  $("#lacking").hidden = !all.length;
  if (all.length) $("#lacking").replaceChildren(h("p", null, lackingSentence(all)), button);
}
