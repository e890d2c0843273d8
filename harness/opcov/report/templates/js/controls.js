// The tabs, the filters and the theme button.

const control = (name) => $(`#explorer [name=${name}]`);
const VIEWS = $$("#tabs a").map((tab) => tab.dataset.view);
const currentView = () => (VIEWS.includes(state.view) ? state.view : "matrix");

/** With many targets, or on a phone, the overview fills the screen. */
function revealView() {
  const { top } = $("#tabs").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) scrollBy(0, top);
}

function setUpControls() {
  for (const tab of $$("#tabs a")) {
    tab.onclick = linkTo({ view: tab.dataset.view }).onclick;
    tab.addEventListener("click", revealView);
  }
  for (const name of CHOICES) {
    const column = columnOf(name);
    const values = TEXTS[column].values.filter(Boolean).sort();
    const options = values.map((value) => h("option", { value }, value));
    control(name).append(h("option", { value: "" }, `any ${column}`), ...options);
  }
  control("on").hidden = TEXTS.target.values.length < 2;
  for (const name of [...CHOICES, "sort"]) {
    control(name).onchange = ({ target }) => go({ [name]: target.value });
  }
  for (const name of SWITCHES) {
    control(name).onchange = ({ target }) => go({ [name]: target.checked ? "1" : "" });
  }
  control("q").oninput = ({ target }) => go({ q: target.value }, { replace: state.q !== "" });
  const given = new Set([...TEXTS.verdict.values, ...CAUSES.map((cause) => cause.verdict)]);
  $("#verdicts").append(...VERDICTS.filter((verdict) => given.has(verdict)).map(verdictChip));
  $("#clear").onclick = () => {
    go(NO_FILTERS);
    control("q").focus();
  };
}

function verdictChip(verdict) {
  const onclick = () => go({ verdict: toggled(state.verdict, verdict) });
  const attributes = { type: "button", value: verdict, title: INDEX.meanings[verdict], onclick };
  const hasCauses = CAUSES.some((cause) => cause.verdict === verdict);
  return h(hasCauses ? "button" : "button.matrix-only", attributes, badge(verdict));
}

function updateControls(view) {
  for (const tab of $$("#tabs a")) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  for (const panel of $$(".view")) panel.hidden = panel.dataset.view !== view;
  for (const node of $$(".matrix-only, #matrix")) node.hidden = view !== "matrix";
  $("#causes").hidden = view !== "causes";
  $("#explorer").hidden = view !== "matrix" && view !== "causes";
  for (const name of ["q", "sort", ...CHOICES]) {
    const value = name === "on" && view === "causes" ? causesTarget() : state[name];
    if (control(name).value !== value) control(name).value = value;
  }
  control("on").options[0].disabled = view === "causes";
  for (const name of SWITCHES) control(name).checked = Boolean(state[name]);
  for (const chip of $$("#verdicts button")) chip.ariaPressed = state.verdict.includes(chip.value);
  $("#clear").hidden = view === "matrix" ? !isFiltered() : !state.q && !state.verdict.length;
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const label = () => ($("#theme").textContent = isDark() ? "Light" : "Dark");
  // Where the browser forbids storage, the choice lasts as long as the page.
  const withStorage = (action) => {
    try {
      return action(localStorage);
    } catch {
      return null;
    }
  };
  style.colorScheme = withStorage((storage) => storage.getItem("opcov-theme")) ?? "";
  $("#theme").onclick = () => {
    style.colorScheme = isDark() ? "light" : "dark";
    withStorage((storage) => storage.setItem("opcov-theme", style.colorScheme));
    label();
  };
  system.onchange = label;
  label();
}
