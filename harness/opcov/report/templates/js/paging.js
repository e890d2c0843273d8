// Draws a long list a page at a time, so that the cost of a filter is that of one screen.

const nearScreen = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && entry.target.click()),
  { rootMargin: "0px 0px 600px" },
);

/**
 * Appends the page of `items` that holds position `around`, and buttons for the rest.
 * `wrap` makes of a button what may stand in `parent`. With `endless`, scrolling presses it.
 */
function drawPaged(parent, items, drawItem, { size, wrap, noun, around = 0, endless = false }) {
  const page = (start) => items.slice(start, start + size).map(drawItem);

  function gap(start, step) {
    const left = step > 0 ? items.length - start : start + size;
    if (left <= 0) return [];
    const label = counted(left, `${step > 0 ? "more" : "earlier"} ${noun}`);
    const button = h("button.link", { type: "button", "data-row": "", onclick: fill }, label);
    const holder = wrap(button);
    if (endless && step > 0) nearScreen.observe(button);

    function fill() {
      const hadFocus = document.activeElement === button;
      const [rows, rest] = [page(start), gap(start + step, step)];
      nearScreen.unobserve(button);
      holder.replaceWith(...(step > 0 ? [...rows, ...rest] : [...rest, ...rows]));
      if (hadFocus) $("[data-row]", rows.at(step > 0 ? 0 : -1)).focus();
    }
    return [holder];
  }

  const start = Math.max(0, around) - (Math.max(0, around) % size);
  if (endless) nearScreen.disconnect();
  parent.append(...gap(start - size, -size), ...page(start), ...gap(start + size, size));
}
