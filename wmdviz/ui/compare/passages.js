// Shows a page of passages, and asks Python for what is not on it. All of the markup comes from
// wmdviz.panels, which has escaped the texts.
export default function ({ data, parentElement, setStateValue }) {
  let holder = parentElement.querySelector(".wmd");
  if (!holder) {
    holder = parentElement.appendChild(document.createElement("div"));
    holder.className = "wmd";
  }
  const fresh = holder.dataset.stamp !== data.stamp;
  if (fresh) {
    const turned = holder.dataset.stamp && data.sought !== null;
    holder.dataset.stamp = data.stamp;
    holder.innerHTML = data.page;
    if (turned) reachPassage(holder, data.sought);
  }
  for (const [number, inside] of Object.entries(data.opened)) {
    const row = holder.querySelector(`[data-row="${number}"]`);
    const box = row.querySelector(".opened");
    if (fresh) row.open = true;
    if (box.firstChild) continue;
    box.innerHTML = inside;
    if (row.contains(document.activeElement)) row.scrollIntoView({ block: "nearest" });
  }

  const ask = (wish) => setStateValue("wanted", { stamp: data.stamp, ...wish });
  const toggled = () => {
    const open = holder.querySelectorAll("details.reworded[open]");
    ask({ open: [...open].map((row) => Number(row.dataset.row)) });
  };
  holder.listening?.abort();
  holder.listening = new AbortController();
  const { signal } = holder.listening;
  holder.addEventListener("seek", ({ detail }) => ask({ row: detail }), { signal });
  holder.addEventListener("toggle", ({ target }) => target.matches(".reworded") && toggled(), { signal, capture: true });
}
