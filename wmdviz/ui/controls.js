// Where Streamlit's own controls would lose work or leave a visitor stuck.
const part = (name) => `[data-testid="${name}"]`;

function startControls() {
  document.addEventListener("click", ({ target }) => {
    const copy = target.closest?.("[data-copy]");
    if (copy) copyLink(copy);
    if (target.closest?.(part("stSidebarNavLink"))) setTimeout(closeNavigation);
  });
  document.addEventListener("input", ({ target }) => showTyping(target));
  for (const name of ["change", "drop"]) window.addEventListener(name, holdMenu, true);
}

// Streamlit closes it only for a browser that calls itself a phone.
function closeNavigation() {
  const open = `${part("stSidebar")}[data-collapsed="false"]`;
  document.querySelector(`${open} ${part("stSidebarCollapseButton")} button`)?.click();
}

// Over plain http, as a class connects, there is no navigator.clipboard.
async function copyLink(button) {
  const link = button.parentElement.querySelector("code");
  getSelection().selectAllChildren(link);
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(link.textContent))
    .then(() => true, () => document.execCommand("copy"));
  button.textContent = copied ? "Copied" : "Selected: now copy it";
}

// While one of Compare's boxes holds new text, the old answer is dimmed and a button applies it.
function showTyping(box) {
  const inputs = box.closest?.(".st-key-inputs")?.parentElement;
  if (!inputs || !box.matches("textarea") || "typing" in inputs.dataset) return;
  const button = Object.assign(document.createElement("button"), {
    className: "apply",
    textContent: "Compare",
    tabIndex: -1, // leaving the box by keyboard applies the text already
  });
  const typing = new AbortController();
  const on = (element, name, act) => element.addEventListener(name, act, { signal: typing.signal });
  const done = () => {
    typing.abort();
    button.remove();
    delete inputs.dataset.typing;
  };
  on(button, "mousedown", (event) => event.preventDefault()); // or it is gone before its click
  on(button, "click", () => box.blur());
  on(box, "blur", done);
  on(box, "keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && done());
  on(window, "popstate", done);
  inputs.dataset.typing = "";
  box.after(button);
}

// An upload is lost if its menu closes. So the menu stays, and closes once the file has arrived.
function holdMenu({ target, dataTransfer }) {
  const uploader = target.closest?.(`${part("stPopoverBody")} ${part("stFileUploader")}`);
  if (!uploader || !(dataTransfer ?? target).files?.length) return;
  const menu = uploader.closest(part("stPopoverBody"));
  const holding = new AbortController();
  const hold = (event) => {
    if (event.type === "keydown" ? event.key !== "Escape" : menu.contains(event.target)) return;
    event.stopPropagation();
    event.preventDefault();
    menu.dataset.closing = "";
  };
  for (const name of ["click", "keydown"]) {
    window.addEventListener(name, hold, { capture: true, signal: holding.signal });
  }
  const before = uploader.textContent;
  let started = false;
  const changes = new MutationObserver(() => {
    const busy = uploader.querySelector(part("stFileChipIconSpinner"));
    started ||= busy || uploader.textContent !== before;
    if (uploader.isConnected && (busy || !started)) return;
    changes.disconnect();
    holding.abort();
    const wanted = "closing" in menu.dataset && !uploader.querySelector(part("stFileChipIconError"));
    delete menu.dataset.closing;
    // The pause lets the uploader hand over its file.
    const button = `${part("stPopoverButton")}[aria-expanded="true"]`;
    if (wanted) setTimeout(() => menu.isConnected && document.querySelector(button)?.click(), 100);
  });
  changes.observe(document.body, { childList: true, subtree: true });
}
