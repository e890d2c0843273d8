// Draws a long list a page at a time, so that the cost of a filter is that of one screen.

const nearScreen = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && entry.target.click()),
  { rootMargin: "0px 0px 600px" },
);

/**
 * Appends a page of `items` on each side of position `around`, and buttons for the rest.
 * `wrap` makes of a button what may stand in `parent`. With `endless`, scrolling presses it.
 */
function drawPaged(parent, items, drawItem, { size, wrap, noun, around = 0, endless = false }) {
  const rows = (start, end) => items.slice(start, end).map((item) => drawItem(item));

  /** Stands for the items from `start` up to `end`. */
  function gap(start, end, earlier) {
    if (start >= end) return [];
    const label = counted(end - start, `${earlier ? "earlier" : "more"} ${noun}`);
    const button = h("button.link", { type: "button", "data-row": "", onclick: fill }, label);
    const holder = wrap(button);
    if (endless && !earlier) nearScreen.observe(button);

    function fill() {
      const hadFocus = document.activeElement === button;
      const cut = earlier ? Math.max(start, end - size) : start + size;
      const drawn = earlier ? rows(cut, end) : rows(start, cut);
      nearScreen.unobserve(button);
      if (earlier) holder.replaceWith(...gap(start, cut, true), ...drawn);
      else holder.replaceWith(...drawn, ...gap(cut, end, false));
      if (hadFocus) $("[data-row]", drawn.at(earlier ? -1 : 0)).focus();
    }
    return [holder];
  }

  const [start, end] = [Math.max(0, around - size), Math.max(0, around) + size];
  if (endless) nearScreen.disconnect();
  parent.append(...gap(0, start, true), ...rows(start, end), ...gap(end, items.length, false));
}
