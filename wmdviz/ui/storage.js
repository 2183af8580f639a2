// The visitor's texts and settings, in this tab's sessionStorage. See keeping.py and mirror.py.
const DRAFT = "wmdviz.draft."; // before a field's name: text in a box that Python has not had yet
const unstored = new Set();
let lastUpdate = 0;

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

function takeUpdates() {
  for (const { number, whole, copies } of window.wmdvizUpdates?.splice(0) ?? []) {
    if (!whole && number <= lastUpdate) continue; // Streamlit has drawn it again
    if (whole || number === lastUpdate + 1) lastUpdate = number;
    const { boxes: named, ...fields } = copies;
    if (named) boxes = JSON.parse(named);
    const typedIn = fieldOf(document.activeElement);
    for (const [name, json] of Object.entries(fields)) {
      store(name, json);
      if (name !== typedIn || document.activeElement.value === JSON.parse(json || '""')) {
        store(DRAFT + name, "");
      }
    }
  }
}

function startStorage() {
  takeUpdates();
  window.addEventListener("wmdviz-update", takeUpdates);
  document.addEventListener("input", ({ target }) => {
    const name = fieldOf(target);
    // Half of a surrogate pair would make the whole text unreadable.
    if (name) store(DRAFT + name, JSON.stringify(target.value.replace(/\p{Surrogate}/gu, "\ufffd")));
  });
  window.addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
}
