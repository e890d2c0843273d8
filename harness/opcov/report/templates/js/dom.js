// All that the script draws goes through h(), which makes text nodes and never parses markup.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const present = (value) => value !== false && value !== null && value !== undefined;

/** h("a.name", {href, onclick}, ...children). Children may nest; false and null are dropped. */
function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") node[name] = value;
    else if (present(value)) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (present(child)) node.append(child);
  return node;
}

const number = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const quiet = (...children) => h("span.quiet", null, children);
const badge = (verdict) => h(`span.verdict.${verdict}`, null, verdict);
const separated = (items, separator) => items.map((item, at) => [at > 0 && separator, item]);

/** A long name, which may wrap between its parts rather than inside one. */
const breakable = (name) => name.split(/(?<=[._[-])(?=[a-z])/i).map((part) => [part, h("wbr")]);

/** Where the browser forbids storage, what would be stored lasts as long as the page. */
function withStorage(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** Leaves out each pair whose value is empty. */
function definitions(pairs) {
  const given = pairs.filter(([, value]) => value && value.length !== 0);
  return h("dl", null, given.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]));
}
