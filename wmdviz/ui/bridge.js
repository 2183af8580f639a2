// Tells Python what only the browser knows. No user text is ever written into the page here.
export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    const width = data.widths.findLast((step) => step <= contentRect.width) ?? data.widths[0];
    if (!data.greeted) setTriggerValue("hello", { width, copies: { ...sessionStorage } });
    else if (width !== data.width) setStateValue("width", width);
  });
  resizes.observe(parentElement.closest(".st-key-bridge"));

  document.onclick = (event) => {
    pressChartButton(event);
    const { word, press } = event.target.closest?.("[data-word], [data-press]")?.dataset ?? {};
    if (word) setTriggerValue("word", word);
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
  return () => {
    resizes.disconnect();
    document.removeEventListener("touchstart", touched, { capture: true });
  };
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
