// The tabs, the filters and the theme button.

const control = (name) => $(`#explorer [name=${name}]`);

function setUpControls() {
  fitMatrix();
  for (const tab of $$("#tabs a")) {
    Object.assign(tab, linkTo(() => ({ view: tab.dataset.view })));
    tab.addEventListener("click", revealView);
  }
  for (const name of CHOICES.filter((name) => !control(name).length)) {
    const column = columnOf(name);
    const values = TEXTS[column].values.filter(Boolean).sort();
    const options = values.map((value) => h("option", { value }, value));
    control(name).append(h("option", { value: "" }, `any ${column}`), ...options);
  }
  for (const name of [...CHOICES, "sort"]) {
    control(name).onchange = ({ target }) => go({ [name]: target.value });
  }
  for (const name of SWITCHES) {
    control(name).onchange = ({ target }) => go({ [name]: target.checked ? "1" : "" });
  }
  control("q").oninput = ({ target }) => {
    go({ q: target.value }, { replace: state.q !== "" });
    makeRoomForResults();
  };
  $("#verdicts").append(...GIVEN_VERDICTS.map(verdictChip));
  $("#filters").onclick = ({ currentTarget: button }) => {
    button.setAttribute("aria-expanded", $("#explorer").classList.toggle("filtering"));
  };
  $("#clear").onclick = () => {
    go(NO_FILTERS);
    control("q").focus();
  };
}

/** The visual viewport is what a phone's keyboard leaves. */
function makeRoomForResults() {
  if (topOf($("#status")) > visualViewport.height * 0.6) scrollBy(0, topOf(control("q")) - 8);
}

function verdictChip(verdict) {
  const onclick = () => go({ verdict: toggled(state.verdict, verdict) });
  const attributes = { type: "button", value: verdict, title: INDEX.meanings[verdict], onclick };
  return h("button", attributes, badge(verdict));
}

/** A control is shown where it has an effect, and always while it has one. */
function isOffered(name, view) {
  if (name === "on") return TEXTS.target.values.length > 1;
  if (view !== "matrix") return false;
  if (state[name]) return true;
  if (name === "direction") return TEXTS.direction.values.some(Boolean);
  return SWITCHES.includes(name) ? FLAGS[name].includes(1) : true;
}

function updateControls(view) {
  for (const tab of $$("#tabs a")) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  for (const panel of $$(".view")) panel.hidden = panel.dataset.view !== view;
  $("#matrix").hidden = view !== "matrix";
  $("#causes").hidden = view !== "causes";
  $("#explorer").hidden = view !== "matrix" && view !== "causes";
  for (const name of ["q", "sort", ...CHOICES]) {
    const value = name === "on" && view === "causes" ? causesTarget() : state[name];
    if (control(name).value !== value) control(name).value = value;
    if (name !== "q") control(name).hidden = !isOffered(name, view);
  }
  control("on").options[0].disabled = view === "causes";
  for (const name of SWITCHES) {
    control(name).checked = Boolean(state[name]);
    control(name).parentElement.hidden = !isOffered(name, view);
  }
  for (const chip of $$("#verdicts button")) {
    chip.ariaPressed = state.verdict.includes(chip.value);
    chip.hidden = view === "causes" && !isVerdictOfCause(chip.value);
  }
  $("#clear").hidden = view === "matrix" ? !isFiltered() : !state.q && !causeVerdicts().length;
  $("#filters").textContent = ["Filters", filtersInForce()].filter(Boolean).join(": ");
}

/** For a phone, where the controls are folded away. */
function filtersInForce() {
  const chosen = $$("#explorer select:not([hidden])").filter((select) => select.value);
  const pressed = "[aria-pressed=true]:not([hidden]), label:not([hidden]):has(:checked)";
  const nodes = [...$$(pressed, $("#explorer")), ...chosen.map((s) => s.selectedOptions[0])];
  return nodes.map((node) => node.textContent.trim()).join(", ");
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const label = () => ($("#theme").textContent = isDark() ? "Light" : "Dark");
  style.colorScheme = withStorage(() => localStorage.getItem("opcov-theme")) ?? "";
  $("#theme").onclick = () => {
    style.colorScheme = isDark() ? "light" : "dark";
    withStorage(() => localStorage.setItem("opcov-theme", style.colorScheme));
    label();
  };
  system.onchange = label;
  label();
}
