// Sends the reader's moves to Python, saves pictures, and keeps the page in step with the lesson.
let moves = [];
let shownStep, listening;

export default function ({ data, setStateValue }) {
  moves = moves.filter(([number]) => number > data.seen);
  if (shownStep && shownStep !== data.step) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  shownStep = data.step;
  // Set from Python, the address would add an entry to the history for Back to trip over.
  if (!location.search && location.pathname.endsWith("/learn")) {
    history.replaceState(history.state, "", `?${data.address}`);
  }

  listening?.abort();
  const mine = (listening = new AbortController());
  const clicked = ({ target }) => {
    const { move, save, name } = target.closest?.("[data-move], [data-save]")?.dataset ?? {};
    if (save) savePicture(target.closest(".figure").querySelector(".drawn"), name, save);
    if (move) {
      moves = [...moves, [(moves.at(-1)?.[0] ?? data.seen) + 1, move]];
      setStateValue("moves", moves);
    }
  };
  document.addEventListener("click", clicked, { signal: mine.signal });
  return () => mine.abort();
}
