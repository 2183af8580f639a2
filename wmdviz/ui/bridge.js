// Tells Python what only the browser knows. No user text is ever written into the page here.
let bridge; // Streamlit calls this module again whenever its data changes
let navigated = performance.getEntriesByType("navigation")[0]?.type === "navigate";
let askedAt = -Infinity;
let later;

export default function (component) {
  const first = !bridge;
  bridge = component;
  if (first) start();
  clearTimeout(later);
  if (bridge.data.greeted) navigated = false;
  else later = setTimeout(hello, Math.max(0, askedAt + 3000 - performance.now())); // not twice at once
}

function hello() {
  askedAt = performance.now();
  bridge.setTriggerValue("hello", { width: pageWidth(), navigated, copies: storedCopies() });
}

function pageWidth() {
  const { widths, width } = bridge.data;
  const pixels = document.querySelector(".st-key-bridge")?.clientWidth;
  return pixels ? (widths.findLast((step) => step <= pixels) ?? widths[0]) : width;
}

function start() {
  startStorage(() => bridge.setTriggerValue("missed", true));
  startControls();
  new ResizeObserver(() => {
    const { greeted, width } = bridge.data;
    if (greeted && pageWidth() !== width) bridge.setTriggerValue("resized", pageWidth());
  }).observe(document.querySelector(part("stMainBlockContainer")));

  // The server may have restarted or forgotten the session, and the next click should still work.
  const app = document.querySelector(part("stApp"));
  new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && hello()).observe(app, {
    attributeFilter: ["data-test-connection-state"],
  });

  document.addEventListener("click", ({ target }) => {
    const { press } = target.closest?.("[data-press]")?.dataset ?? {};
    if (!press) return;
    bridge.setTriggerValue("pressed", press);
    keepFocus(`[data-press="${press}"]`);
  });
}

// A redrawn table has new buttons, and a keyboard user would lose their place in it.
function keepFocus(selector) {
  const old = document.querySelector(selector);
  const changes = new MutationObserver(() => {
    if (old.isConnected || !document.querySelector(selector)) return;
    changes.disconnect();
    if (document.activeElement === document.body) document.querySelector(selector)?.focus();
  });
  changes.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => changes.disconnect(), 30_000);
}
