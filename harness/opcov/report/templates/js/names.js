// Reduces the spellings of an op to one key: F.layer_norm(x), nn.LayerNorm and aten::layer_norm.

// Spellings that differ in more than namespace, case and underscores.
const ALIASES = new Map(
  Object.entries({
    abs: "absolute",
    binarycrossentropy: "bce",
    binarycrossentropywithlogits: "bcewithlogits",
    bitwiseand: "and",
    bitwiseleftshift: "lshift",
    bitwisenot: "invert",
    bitwiseor: "or",
    bitwiserightshift: "rshift",
    bitwisexor: "xor",
    cat: "concat concatenate",
    clamp: "clip",
    digamma: "psi",
    div: "divide truediv",
    floordivide: "floordiv",
    ge: "greaterequal",
    gt: "greater",
    interpolate: "upsample",
    inv: "inverse",
    le: "lessequal",
    lgamma: "gammaln",
    lt: "less",
    movedim: "moveaxis",
    mul: "multiply",
    multiheadattention: "multiheadattentionforward",
    ne: "notequal",
    neg: "negative",
    outer: "ger",
    pad: "circularpad constantpad constantpadnd reflectionpad replicationpad zeropad",
    remainder: "mod",
    scaleddotproductattention: "sdpa",
    sigmoid: "expit",
    sub: "subtract",
    transpose: "swapaxes swapdims",
    trunc: "fix",
    vstack: "rowstack",
  }).flatMap(([key, others]) => others.split(" ").map((other) => [other, key])),
);

/** Empty where the text is no name, as with `beta=0.5`. */
function opKey(spelling) {
  const [, path] = spelling.toLowerCase().match(/^[`'"]?([\w.: ]+)([(`'"].*)?$/) ?? [];
  const parts = path?.split(/[.: ]+/).filter(Boolean) ?? [];
  // In aten.add.Tensor the last part is an overload.
  const name = (parts.includes("aten") ? parts[parts.indexOf("aten") + 1] : parts.at(-1)) ?? "";
  const key = name
    .replace(/^__[ir](add|sub|mul|div|truediv|floordiv|mod|pow|matmul|and|or|xor)__$/, "$1")
    .replaceAll("_", "")
    .replace(/^native(?=.)|(?<=.)(loss|withindices)$|(?<=norm|pad)\dd$/g, "")
    .replace(/^arc(?=sin|cos|tan)/, "a");
  return ALIASES.get(key) ?? key;
}

const OP_KEYS = TEXTS.op.values.map(opKey);

/** The ops that a word names. While it is still being typed, those whose names it begins. */
function opsNamed(word) {
  const key = opKey(word);
  const fits = OP_KEYS.includes(key) ? (own) => own === key : (own) => own.startsWith(key);
  return new Set(TEXTS.op.values.filter((_, at) => key && fits(OP_KEYS[at])));
}
