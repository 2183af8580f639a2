// Clicks, taps and drags on a chart.

function listen(view) {
  const { plot } = view;
  const capture = (type, act) => plot.addEventListener(type, act, { capture: true, passive: false });

  // Plotly only knows the nearest point, and a name often lies nearer to another word's mark.
  // So over a name Plotly is kept out of it.
  let over = null;
  capture("mousemove", (event) => {
    const name = event.buttons ? null : nameAt(plot, event);
    plot.classList.toggle("on-name", Boolean(name && view.on.click));
    if (name) event.stopPropagation();
    if (name?.trace && name.element !== over) Plotly.Fx.hover(plot, [markOf(plot, name)]);
    over = name?.element;
  });
  let pressed = null;
  capture("mousedown", (event) => {
    pressed = { x: event.x, y: event.y, name: nameAt(plot, event) };
    if (pressed.name) event.stopPropagation();
  });
  // In space, Plotly reports a click for as long as a button is down, even to turn the view.
  let under = null;
  plot.on("plotly_hover", ({ points }) => (under = points[0].customdata));
  plot.on("plotly_unhover", () => (under = null));
  plot.on("plotly_click", ({ points }) => plot.layout.scene || pressed?.name || report(points[0].customdata));
  capture("click", (event) => {
    if (!pressed || Math.hypot(event.x - pressed.x, event.y - pressed.y) > 5) return;
    if (pressed.name) report(pressed.name.customdata);
    else if (plot.layout.scene && event.target.matches("canvas")) report(under);
  });
  const report = (customdata) => customdata == null || view.on.click?.(customdata);

  let dragging = false;
  capture("pointerdown", (event) => (dragging = view.on.drop && drag(plot, event, view.on.drop)));
  // Plotly takes every touch for itself. Kept from it, a swipe scrolls and a tap still clicks.
  capture("touchstart", (event) => {
    if (!plot.layout.scene || nameAt(plot, event.touches[0])) event.stopPropagation();
    if (dragging) event.preventDefault();
  });
}

function nameAt(plot, { clientX: x, clientY: y, target }) {
  if (target.closest(".modebar")) return undefined;
  return namesOf(plot).findLast(({ element }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
}

// The point whose hover text goes with a name.
function markOf(plot, name) {
  const own = marksOf(plot).find(({ customdata }) => customdata[1] === name.customdata[1]);
  const { curveNumber, pointNumber } = own ?? name;
  return { curveNumber, pointNumber };
}

// Plotly cannot drag a mark, so the mark follows the pointer until it is let go.
function drag(plot, start, onDrop) {
  const away = ({ element }) => Math.hypot(middle(element).x - start.x, middle(element).y - start.y);
  const [mark] = marksOf(plot).filter((mark) => away(mark) < 18).sort((a, b) => away(a) - away(b));
  if (!mark) return false;
  const { element, trace, pointNumber } = mark;
  const home = element.getAttribute("transform");
  const stop = new AbortController();
  const on = (type, act) => window.addEventListener(type, act, { signal: stop.signal });
  on("pointermove", ({ x, y }) => {
    element.setAttribute("transform", `translate(${x - start.x},${y - start.y}) ${home}`);
  });
  on("pointercancel", () => {
    stop.abort();
    element.setAttribute("transform", home);
  });
  on("pointerup", ({ x, y }) => {
    stop.abort();
    const { width, height } = plot.querySelector(".nsewdrag").getBoundingClientRect();
    const span = ({ range: [from, to] }) => to - from;
    onDrop(
      mark.customdata,
      trace.x[pointNumber] + ((x - start.x) / width) * span(plot.layout.xaxis),
      trace.y[pointNumber] - ((y - start.y) / height) * span(plot.layout.yaxis),
    );
  });
  return true;
}
