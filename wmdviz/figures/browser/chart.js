// A chart in the browser: Plotly's picture, its caption and its buttons. The page and the report
// both draw with this. A `chart` is what `canvas.chart` makes.

const views = new WeakMap(); // holder -> its elements, and the chart that they show

// `on` may have click(customdata) and drop(customdata, x, y).
async function drawChart(holder, chart, on = {}) {
  if (!views.has(holder)) views.set(holder, createView(holder));
  const [view, json] = [views.get(holder), JSON.stringify(chart)];
  view.on = on;
  if (json === view.json) return;
  Object.assign(view, { chart, json });
  view.plot.ariaLabel = chart.alt;
  view.plot.style.height = `${chart.figure.layout.height}px`;
  view.note.textContent = chart.caption;
  view.buttons.play.hidden = !chart.play;
  for (const [action, button] of Object.entries(view.buttons)) {
    const does = action === "play" ? "play the flows" : `save as ${button.textContent}`;
    button.ariaLabel = `${chart.name}: ${does}`;
  }
  const before = chart.glide && view.plot.data ? places(view.plot) : null;
  await render(view);
  if (before) glide(view.plot, before);
}

function removeChart(holder) {
  const view = views.get(holder);
  views.delete(holder);
  view?.resizes.disconnect();
  if (view?.plot.data) Plotly.purge(view.plot);
}

function createView(holder) {
  const add = (parent, tag, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  const frame = add(holder, "div", { className: "wmd chart" });
  const plot = add(frame, "div", { className: "plot", tabIndex: 0 });
  plot.setAttribute("role", "figure");
  const caption = add(frame, "div", { className: "caption" });
  const note = add(caption, "span", { className: "note" });
  const actions = add(caption, "span", { className: "actions" });
  const button = (textContent, onclick) => add(actions, "button", { type: "button", textContent, onclick });
  const view = { plot, note, resets: 0 };
  view.buttons = {
    play: button("▶ Play", () => play(plot)),
    svg: button("SVG", () => save(view, "svg")),
    png: button("PNG", () => save(view, "png")),
  };
  view.resizes = new ResizeObserver(([{ contentRect }]) => {
    view.width = Math.floor(contentRect.width);
    if (plot.data && view.width && view.width !== plot.layout.width) render(view);
  });
  view.resizes.observe(plot);
  return view;
}

// Plotly.react changes only what differs, so a redraw costs far less than a new chart.
async function render(view) {
  const { plot } = view;
  const { data, layout } = structuredClone(view.chart.figure); // Plotly writes into what it is given
  const first = !plot.data;
  layout.width = view.width || plot.clientWidth || layout.width;
  layout.paper_bgcolor = layout.plot_bgcolor = "rgba(0,0,0,0)";
  layout.modebar = { bgcolor: "rgba(0,0,0,0)", color: "#868ea0", activecolor: "#2f7fdb" };
  layout.uirevision &&= `${layout.uirevision} ${view.resets} ${layout.width}`;
  if (layout.uirevision && layout.uirevision === plot.layout?.uirevision) {
    // By itself, Plotly loses the zoom of axes that are tied to equal scales, and the camera.
    if (layout.scene) layout.scene.camera = structuredClone(plot.layout.scene.camera);
    else for (const axis of ["xaxis", "yaxis"]) layout[axis] = { ...layout[axis], ...extent(plot.layout[axis]) };
  }
  data.forEach((trace, number) => (trace.uid = `n${number}`));
  const reset = () => render(Object.assign(view, { resets: view.resets + 1 }));
  const home = { name: "home", title: "Reset the view", icon: Plotly.Icons.home, click: reset };
  view.tools ??= { flat: [["zoomIn2d", "zoomOut2d", home]], space: [[home]] };
  if (!first) Plotly.Fx.unhover(plot); // a tooltip would cover what a click has just lit
  await Plotly.react(plot, data, layout, {
    displaylogo: false,
    showSendToCloud: false,
    showTips: false,
    doubleClick: false,
    displayModeBar: layout.dragmode ? "hover" : false,
    modeBarButtons: layout.scene ? view.tools.space : view.tools.flat,
  });
  if (first) listen(view);
}

const extent = ({ range, autorange }) => (autorange ? {} : { range: [...range] });

// The elements that Plotly drew for the points of some traces, each with its place in the data.
function drawn(plot, selector, wanted) {
  return plot.data.flatMap((trace, curveNumber) =>
    wanted(trace)
      ? [...plot.querySelectorAll(`.trace${trace.uid} ${selector}`)].map((element, pointNumber) => {
          const customdata = trace.customdata?.[pointNumber];
          return { element, trace, curveNumber, pointNumber, customdata };
        })
      : [],
  );
}

const marksOf = (plot) => drawn(plot, ".point", (trace) => trace.customdata && trace.name !== "labels");

function namesOf(plot) {
  const inSpace = (plot.layout.scene?.annotations ?? []).map(({ name }, index) => ({
    element: plot.querySelector(`.annotation-scene[data-index="${index}"] text`),
    customdata: [null, name],
  }));
  const flat = drawn(plot, ".textpoint", (trace) => trace.name === "labels");
  return [...flat, ...inSpace].filter(({ element, customdata }) => element && customdata);
}

function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
