// Which cases match the state. A text is tested once, however many cases share it.

const SEARCHED = ["op", "id", "message", "caveat", "keywords", "params", "family", "verdict"];
const lowered = {};

/** A call is one word, with any spaces between its brackets. */
const searchWords = () =>
  state.q.toLowerCase().match(/[\w.:]+\((?:\([^)]*\)|[^)])*\)?\S*|\S+/g) ?? [];
const isFiltered = () => FILTERS.some((name) => state[name].length);

function mentions(word) {
  const hits = new Uint8Array(CASE_COUNT);
  for (const column of SEARCHED) {
    const { values, of } = TEXTS[column];
    lowered[column] ??= values.map((value) => value.toLowerCase());
    const has = lowered[column].map((value) => value.includes(word));
    if (has.includes(true)) for (let at = 0; at < CASE_COUNT; at++) hits[at] |= has[of[at]];
  }
  const named = opsNamed(word);
  return (at) => hits[at] || named.has(text("op", at)) || isCalledFrom(word, at);
}

function isAmong(column, wanted) {
  const { values, of } = TEXTS[column];
  const allowed = values.map((value) => wanted.includes(value));
  return (at) => allowed[of[at]];
}

function hasCause(key) {
  const cases = new Set(CAUSES.filter((cause) => cause.key === key).flatMap(({ cases }) => cases));
  return (at) => cases.has(at);
}

function tests() {
  return [
    state.verdict.length > 0 && isAmong("verdict", state.verdict),
    state.cause && hasCause(state.cause),
    ...CHOICES.map((name) => state[name] && isAmong(columnOf(name), [state[name]])),
    ...SWITCHES.map((name) => state[name] && ((at) => FLAGS[name][at])),
    ...searchWords().map(mentions),
  ].filter(Boolean);
}

const columnOf = (choice) => (choice === "on" ? "target" : choice);

/** For each case, whether it passes the filters itself, and not only on another target. */
let isMatch = new Uint8Array(CASE_COUNT);

/** An id that matches on one target is shown on all of them, so that they can be compared. */
function matchingCases() {
  const { values, of } = TEXTS.id;
  const matched = new Uint8Array(values.length);
  isMatch = new Uint8Array(CASE_COUNT);
  for (const at of tests().reduce((cases, test) => cases.filter(test), ALL_CASES)) {
    matched[of[at]] = isMatch[at] = 1;
  }
  return ALL_CASES.filter((at) => matched[of[at]]);
}

/** The case that speaks for a row: the worst of those that the reader asked for. */
const telling = (cases) => worstOf(cases.filter((at) => isMatch[at]));
