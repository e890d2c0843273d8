// What page/cases.py wrote. A case is a number: its position in every column of the index.

const INDEX = JSON.parse($("#index").textContent);
const { verdicts: VERDICTS, targets: TARGETS, texts: TEXTS, flags: FLAGS, causes: CAUSES } = INDEX;
const CASE_COUNT = TEXTS.id.of.length;

const GIVEN_VERDICTS = VERDICTS.filter(
  (verdict) => TEXTS.verdict.values.includes(verdict) || CAUSES.some((c) => c.verdict === verdict),
);

const text = (column, at) => TEXTS[column].values[TEXTS[column].of[at]];

const [MODES, WORKS_ON] = [new Map(INDEX.modes), new Map(INDEX.worksOn)];
/** A mode that means nothing on a backend gives no case there. */
const hasMode = (target, at) => MODES.get(target)?.includes(text("mode", at)) ?? true;

const SEVERITY = TEXTS.verdict.values.map((verdict) => VERDICTS.indexOf(verdict));
/** Lower is worse. */
const severity = (at) => SEVERITY[TEXTS.verdict.of[at]];
const passes = (at) => text("verdict", at) === "pass";
const worstOf = (cases) => cases.reduce((a, b) => (severity(b) < severity(a) ? b : a));
const onTarget = (cases, target) => cases.filter((at) => text("target", at) === target);

/** Splits cases into runs that agree in a column. */
function runs(cases, column) {
  const { of } = TEXTS[column];
  const found = [];
  let run;
  for (const at of cases) {
    if (run && of[run[0]] === of[at]) run.push(at);
    else found.push((run = [at]));
  }
  return found;
}

const ALL_CASES = Array.from(TEXTS.id.of.keys());
/** By the op's number. */
const OP_CASES = runs(ALL_CASES, "op");
/** All the cases of the op that these belong to. */
const wholeOp = (cases) => OP_CASES[TEXTS.op.of[cases[0]]];

/** An id's result on each target. */
function casesNamed(id) {
  const wanted = TEXTS.id.values.indexOf(id);
  return wanted < 0 ? [] : ALL_CASES.filter((at) => TEXTS.id.of[at] === wanted);
}

const CHUNKS = $$("script.details");
const unpacked = new Map();

async function unpack(chunk) {
  const bytes = Uint8Array.from(atob(chunk.textContent), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

async function details(at) {
  const chunk = CHUNKS[Math.floor(at / INDEX.chunkCases)];
  if (!unpacked.has(chunk)) unpacked.set(chunk, unpack(chunk));
  return (await unpacked.get(chunk))[at % INDEX.chunkCases];
}
