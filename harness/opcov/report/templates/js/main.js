// Draws what the state has changed, and follows the address.

let drawnList;
let drawnCase;

/** The op that the address points at. */
function wantedOp() {
  const at = openCase();
  return at === undefined ? state.op.at(-1) : text("op", at);
}

/** `around`: an op to draw even if it is far down the list. */
function draw(around) {
  const view = currentView();
  updateControls(view);
  drawScan();
  const list = JSON.stringify([view, state.sort, FILTERS.map((name) => state[name])]);
  const undrawn = view === "matrix" && around !== undefined && !bodyOf(around);
  if (list !== drawnList || undrawn) {
    drawnList = list;
    shownOps = view === "matrix" ? matchingOps() : [];
    drawMatrix(around);
    const status = view === "causes" ? drawCauses() : matrixStatus();
    $("#status").replaceChildren(h("span", null, status));
  }
  updateMatrix();
  const shown = JSON.stringify(state.case && [state.case, state.target]);
  if (shown !== drawnCase) {
    drawnCase = shown;
    drawCase();
  }
}

/** Brings what a link names onto the screen. */
function reveal(op) {
  const view = currentView();
  const place = view === "matrix" ? bodyOf(op) : view === "causes" && $("#causes .marked");
  if (place) {
    $("[data-row]", place).focus({ preventScroll: true });
    const { top } = place.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.75) scrollBy(0, top - innerHeight / 4);
  } else if (!state.case && location.hash) {
    revealView();
  }
}

function followAddress() {
  state = readAddress();
  const op = wantedOp();
  draw(op);
  // A scan's call sites stand above the matrix, and a case or a search must not leave them.
  if (!$("#scan") || wantsSpecs()) reveal(op);
}

setUpTheme();
setUpControls();
addEventListener("hashchange", followAddress);
followAddress();
