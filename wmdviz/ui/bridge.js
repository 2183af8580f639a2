// Tells Python what only the browser knows. No user text is ever written into the page here.
let bridge; // Streamlit calls this module again whenever its data changes
let navigated = performance.getEntriesByType("navigation")[0]?.type === "navigate";
let askedAt = -Infinity;
let later;

export default function (component) {
  const first = !bridge;
  bridge = component;
  if (first) start();
  const { greeted, updates } = bridge.data;
  clearTimeout(later);
  if (greeted) {
    navigated = false;
    later = setTimeout(() => lacksUpdates(updates) && bridge.setTriggerValue("missed", true), 2000);
  } else {
    later = setTimeout(hello, Math.max(0, askedAt + 3000 - performance.now())); // not twice at once
  }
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
  startStorage();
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

  const setTriggerValue = (...event) => bridge.setTriggerValue(...event);
  document.onclick = (event) => {
    const { press } = event.target.closest?.("[data-press]")?.dataset ?? {};
    if (press) {
      setTriggerValue("pressed", press);
      keepFocus(`[data-press="${press}"]`);
    }
  };
  let dragging = false;
  document.onpointerdown = (event) => {
    dragging = drag(event, (drop) => setTriggerValue("dropped", drop));
  };
  // Plotly takes every touch for itself. Kept from it, a swipe scrolls and a tap still clicks.
  const touched = (event) => {
    if (event.target.closest?.(".draglayer")) event.stopPropagation();
    if (dragging) event.preventDefault();
  };
  document.addEventListener("touchstart", touched, { capture: true, passive: false });
}

// A redrawn table has new buttons, and a keyboard user would lose their place in it.
function keepFocus(selector) {
  const old = document.querySelector(selector);
  const changes = new MutationObserver(() => {
    if (old.isConnected) return;
    changes.disconnect();
    if (document.activeElement === document.body) document.querySelector(selector)?.focus();
  });
  changes.observe(document.body, { childList: true, subtree: true });
}

// Plotly cannot drag a mark, so in the playground the mark follows the pointer until it is let go.
function drag(start, onDrop) {
  const plot = start.target.closest?.(".st-key-chart-plane .js-plotly-plot");
  const mark = [...(plot?.querySelectorAll(".point") ?? [])].find((point) => {
    const { x, y, width, height } = point.getBoundingClientRect();
    const away = Math.hypot(x + width / 2 - start.x, y + height / 2 - start.y);
    return point.__data__.data && away < 18;
  });
  if (!mark) return false;
  const home = mark.getAttribute("transform");
  const { xaxis, yaxis } = plot._fullLayout;
  const { left, top } = plot.getBoundingClientRect();
  const stop = new AbortController();
  const on = (name, act) => window.addEventListener(name, act, { signal: stop.signal });
  on("pointermove", ({ x, y }) => mark.setAttribute("transform", `translate(${x - left},${y - top})`));
  on("pointercancel", () => {
    stop.abort();
    mark.setAttribute("transform", home);
  });
  on("pointerup", ({ x, y }) => {
    stop.abort();
    onDrop({ word: mark.__data__.data[0], x: xaxis.p2d(x - left), y: yaxis.p2d(y - top) });
  });
  return true;
}
