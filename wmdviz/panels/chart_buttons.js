// The buttons under a chart: play its flows, or save it as a picture.
function pressChartButton(event) {
  const button = event.target.closest?.("button[data-chart]");
  const plot = button && document.querySelector(`.${button.dataset.chart} .js-plotly-plot`);
  if (!plot) return;
  const { action, chart } = button.dataset;
  if (action === "play") return play(plot);
  // Streamlit keeps Plotly to itself, so the way to its exporter is its own toolbar.
  const filename = "wmdviz-" + chart.split("chart-").pop();
  plot._context.toImageButtonOptions = { format: action, filename, scale: action === "png" ? 2 : 1 };
  plot.querySelector('.modebar-btn[data-title^="Download plot"]').click();
}

// A parcel travels along each arrow. A wider arrow carries a larger one.
function play(plot) {
  for (const group of plot.querySelectorAll(".scatterlayer .trace")) {
    const { meta, line } = group.__data__[0].trace;
    if (!meta?.parcel) continue;
    for (const shaft of group.querySelectorAll(".js-line")) {
      const parcel = document.createElementNS(shaft.namespaceURI, "circle");
      parcel.setAttribute("class", "parcel");
      parcel.setAttribute("r", 3 + 1.3 * line.width);
      parcel.style.cssText = `fill:${meta.parcel}; offset-path:path("${shaft.getAttribute("d")}")`;
      group.parentNode.append(parcel);
      const trip = { offsetDistance: ["0%", "100%"], opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
      parcel.animate(trip, { duration: 2400, easing: "ease-in-out" }).onfinish = () => parcel.remove();
    }
  }
}
