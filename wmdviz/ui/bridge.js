// Tells Python what only the browser knows. No user text is ever written into the page here.
export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    const width = data.widths.findLast((step) => step <= contentRect.width) ?? data.widths[0];
    if (width !== data.width) setStateValue("width", width);
  });
  observer.observe(parentElement.closest(".st-key-bridge"));

  document.onclick = (event) => {
    pressChartButton(event);
    const word = event.target.closest?.("[data-word]");
    if (word) setTriggerValue("word", word.dataset.word);
  };
  return () => observer.disconnect();
}
