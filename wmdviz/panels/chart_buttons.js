// The buttons under a chart press Plotly's own, which a keyboard cannot reach.
function pressChartButton(event) {
  const button = event.target.closest?.("button[data-chart]");
  const plot = button && document.querySelector(`.${button.dataset.chart} .js-plotly-plot`);
  if (!plot) return;
  const { action, chart } = button.dataset;
  if (action === "play") {
    plot.querySelector(".updatemenu-button")?.dispatchEvent(new MouseEvent("click"));
    return;
  }
  const filename = "wmdviz-" + chart.split("chart-").pop();
  plot._context.toImageButtonOptions = { format: action, filename, scale: action === "png" ? 2 : 1 };
  plot.querySelector('.modebar-btn[data-title^="Download plot"]').click();
}
