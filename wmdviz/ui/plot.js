// Streamlit calls this at each redraw of a chart. The scripts of figures/browser come before it.
export default function ({ data, parentElement, setTriggerValue }) {
  // The address has Plotly's version in it, so a copy in the browser's cache is never stale.
  window.plotlyLoaded ??= fetch(data.library, { cache: "force-cache" })
    .then((response) => response.blob())
    .then((script) => import(URL.createObjectURL(script)));
  if (!data.figure) return undefined;

  const on = {};
  if (data.clicks) on.click = (customdata) => setTriggerValue("click", { customdata });
  if (data.drops) on.drop = (customdata, x, y) => setTriggerValue("drop", { customdata, x, y });
  parentElement.style.minHeight = `${data.figure.layout.height}px`;
  window.plotlyLoaded.then(() => parentElement.isConnected && drawChart(parentElement, data, on));

  // The words of the marked-up texts stand for the same units as the map's marks.
  if (data.name === "map") {
    document.body.onclick = ({ target }) => {
      const word = target.closest?.("[data-unit]:not(.own-units *)");
      if (word && parentElement.isConnected) on.click?.([word.textContent, word.dataset.unit]);
    };
  }
  return () => removeChart(parentElement);
}
