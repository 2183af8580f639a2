// Go to a row of the passages, from the overview or from a link. False if it is not drawn.
function reachPassage(view, number) {
  const row = view.querySelector(`[data-row="${number}"]`);
  if (!row) return false;
  const part = row.parentElement.closest(".passages details");
  if (part) part.open = true;
  const stop = row.querySelector("summary") ?? row;
  stop.classList.add("reached");
  stop.focus({ preventScroll: true });
  stop.scrollIntoView({ block: "nearest" });
  return true;
}

// This script may be loaded more than once.
globalThis.stopPassages?.abort();
globalThis.stopPassages = new AbortController();
document.addEventListener(
  "click",
  ({ target }) => {
    const link = target.closest?.(".passages [data-go]");
    const view = link?.closest(".passages");
    if (!link || reachPassage(view, link.dataset.go)) return;
    view.dispatchEvent(new CustomEvent("seek", { detail: Number(link.dataset.go), bubbles: true }));
  },
  { signal: globalThis.stopPassages.signal },
);
