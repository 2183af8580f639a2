// The visitor's texts and settings, in this tab's sessionStorage. See keeping.py and mirror.py.
const DRAFT = "wmdviz.draft."; // before a field's name: text in a box that Python has not had yet
const unstored = new Set();
let taken = {};

function store(name, json) {
  unstored.delete(name);
  try {
    sessionStorage.removeItem(name);
    if (json) sessionStorage.setItem(name, json);
  } catch {
    if (json?.length > 100) unstored.add(name); // the storage is full or switched off
  }
}

function storedCopies() {
  let stored = {};
  try {
    stored = { ...sessionStorage };
  } catch {} // switched off
  const copies = Object.entries(stored).filter(([name]) => name.startsWith("wmdviz."));
  const drafts = copies.filter(([name]) => name.startsWith(DRAFT));
  return Object.fromEntries([
    ...copies.filter((copy) => !drafts.includes(copy)),
    ...drafts.map(([name, json]) => [name.slice(DRAFT.length), json]),
  ]);
}

let boxes = {}; // a widget's key -> the name of its field
function fieldOf(box) {
  if (!box?.matches?.(".stTextArea textarea, .stTextInput input")) return;
  return Object.entries(boxes).find(([key]) => box.closest(`.st-key-${CSS.escape(key)}`))?.[1];
}

// Updates may come in any order, and again whenever Streamlit redraws their elements.
function takeUpdates() {
  for (const { series, count, copies } of window.wmdvizUpdates?.splice(0) ?? []) {
    if (series !== taken.series) taken = { series, count: 0, updates: new Set(), latest: {} };
    taken.count = Math.max(taken.count, count);
    if (Object.keys(copies).length) taken.updates.add(count);
    for (const [name, json] of Object.entries(copies)) {
      if (taken.latest[name] >= count) continue;
      taken.latest[name] = count;
      if (name === "boxes") boxes = JSON.parse(json);
      else storeField(name, json);
    }
  }
}

function storeField(name, json) {
  store(name, json);
  const box = document.activeElement;
  if (name !== fieldOf(box) || JSON.stringify(box.value) === json) store(DRAFT + name, "");
}

function startStorage(onGap) {
  let check;
  const update = () => {
    takeUpdates();
    clearTimeout(check);
    check = setTimeout(() => taken.updates?.size < taken.count && onGap(), 2000);
  };
  update();
  window.addEventListener("wmdviz-update", update);
  document.addEventListener("input", ({ target }) => {
    const name = fieldOf(target);
    // Half of a surrogate pair would make the whole text unreadable.
    if (name) store(DRAFT + name, JSON.stringify(target.value.replace(/\p{Surrogate}/gu, "\ufffd")));
  });
  window.addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
}
