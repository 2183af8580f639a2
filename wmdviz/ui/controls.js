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
  window.addEventListener("keydown", commitOnEscape, true);
  // Back and Forward drop text that was not yet sent. By "popstate" it is too late to send it.
  window.navigation?.addEventListener("navigate", ({ navigationType }) => {
    if (navigationType === "traverse") document.querySelector(":is(textarea, input):focus")?.blur();
  });
}

// Escape closes a menu, and what was typed in it is sent only when its box is left.
function commitOnEscape({ key, target }) {
  if (key !== "Escape" || !target.matches?.(`${part("stPopoverBody")} textarea`)) return;
  target.blur();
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
    if ("closing" in menu.dataset && !uploader.querySelector(part("stFileChipIconSpinner"))) {
      return; // the visitor insists, and no upload would be lost
    }
    event.stopPropagation();
    event.preventDefault();
    menu.dataset.closing = "";
  };
  for (const name of ["click", "keydown"]) {
    window.addEventListener(name, hold, { capture: true, signal: holding.signal });
  }
  const refusedBefore = uploader.querySelector(part("stFileChipIconError"));
  let started = false;
  const changes = new MutationObserver(() => {
    const [busy, refused] = ["Spinner", "Error"].map((icon) =>
      uploader.querySelector(part(`stFileChipIcon${icon}`)),
    );
    started ||= busy || refused !== refusedBefore;
    // Once Python has a file it replaces the uploader (upload.py). A refusal stays to be read.
    const arrived = !uploader.isConnected;
    const over = started && !busy && (refused || !uploader.querySelector(part("stFileChip")));
    if (!arrived && !over) return;
    changes.disconnect();
    holding.abort();
    if (arrived && menu.isConnected && "closing" in menu.dataset) {
      const button = document.querySelector(`${part("stPopoverButton")}[aria-expanded="true"]`);
      setTimeout(() => menu.isConnected && button.click(), 300); // its widgets take their new values
    }
    delete menu.dataset.closing;
  });
  changes.observe(document.body, { childList: true, subtree: true });
}
