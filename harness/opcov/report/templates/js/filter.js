// Which cases match the state. A text is tested once, however many cases share it.

const SEARCHED = ["op", "id", "message", "caveat", "keywords", "params", "family", "verdict"];

/** A call is one word, with any spaces between its brackets. */
const searchWords = () =>
  state.q.toLowerCase().match(/[\w.:]+\((?:\([^)]*\)|[^)])*\)?\S*|\S+/g) ?? [];
const isFiltered = () => FILTERS.some((name) => state[name].length);

/** For a column, whether a case's text passes a test. Each text is tried when it is first met. */
function textPasses(column, test) {
  const { values, of } = TEXTS[column];
  const known = new Int8Array(values.length);
  return (at) => (known[of[at]] ||= test(values[of[at]]) ? 1 : -1) > 0;
}

function mentions(word) {
  const pattern = new RegExp(word.replace(/[^\w]/g, (sign) => (sign > "~" ? sign : `\\${sign}`)), "i");
  const named = opsNamed(word);
  const tests = [
    ...SEARCHED.map((column) => textPasses(column, (value) => pattern.test(value))),
    textPasses("op", (op) => named.has(op)),
    dispatches(word),
  ];
  return (at) => tests.some((test) => test(at)) || isCalledFrom(word, at);
}

/** Only by its whole name, with or without aten::, an overload and the _ of an in-place op. */
function dispatches(word) {
  const [, name] = word.match(/^(?:(?:torch\.ops\.)?aten(?:::|\.)(?=\w)|(?=\w+$))(\w+)(?:\.\w+)?$/) ?? [];
  const pattern = name && new RegExp(`(^| )${name.replace(/(?<!_)_$/, "")}_?( |$)`, "i");
  return name ? textPasses("dispatches", (value) => pattern.test(value)) : () => false;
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
