// Draws what the state has changed, and follows the address.

let drawnList;
let drawnCase;

/** The row that the address points at, if any. */
function wantedSpot() {
  if (currentView() === "causes") return state.cause ? { cause: state.cause } : undefined;
  const at = openCase();
  if (at === undefined) return state.op.length ? { op: state.op.at(-1) } : undefined;
  const op = text("op", at);
  return state.op.includes(op) ? { op, id: state.case } : { op };
}

/** `spot`: a row to draw even if it is far down the list. */
function draw(spot) {
  const view = currentView();
  updateControls(view);
  drawScan();
  drawLacking();
  const list = JSON.stringify([view, state.sort, FILTERS.map((name) => state[name])]);
  const marked = view === "causes" && state.cause ? { cause: state.cause } : undefined;
  if (list === drawnList) updateMatrix(spot);
  if (list !== drawnList || (spot && !rowAt(spot))) {
    drawnList = list;
    shownOps = view === "matrix" ? matchingOps() : [];
    drawMatrix(spot);
    const status = view === "causes" ? drawCauses(spot ?? marked) : matrixStatus();
    $("#status").replaceChildren(h("span", null, status));
  }
  const shown = JSON.stringify(state.case && [state.case, state.target]);
  if (shown !== drawnCase) {
    drawnCase = shown;
    drawCase();
  }
  // Behind an open case, no link can be reached.
  if (!state.case) updateLinks();
}

/** Brings what a link names onto the screen. */
function reveal(spot) {
  const row = rowAt(spot);
  const coverage = $$(".view:not([hidden]) [data-target]").find(
    ({ dataset }) => dataset.target === state.target,
  );
  if (row) return revealRow(row);
  if (coverage) {
    $("details", coverage)?.setAttribute("open", "");
    coverage.scrollIntoView();
  } else if (!state.case && location.hash) {
    revealView();
  }
}

function followAddress() {
  const position = enterEntry();
  state = readAddress();
  const spot = position?.spot ?? wantedSpot();
  draw(spot);
  if (position) {
    restorePosition(position);
    // Closing the case returns the focus to where it is now.
    if (state.case) rowAt(wantedSpot())?.querySelector("[data-row]").focus({ preventScroll: true });
  } else if (!$("#scan") || wantsSpecs()) {
    // A scan's call sites stand above the matrix, and a case or a search must not leave them.
    reveal(spot);
  }
}

// The second click of a double click would undo the first, or land on what the first brought up.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("a, button.name, #case button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

setUpTheme();
setUpControls();
addEventListener("resize", fitMatrix);
addEventListener("popstate", followAddress);
followAddress();
