// What moves on a map: parcels along its arrows, and words from one layer to the next.

// A parcel travels along each arrow. A wider arrow carries a larger one.
function play(plot) {
  for (const { element: shaft, trace } of drawn(plot, ".js-line", (trace) => trace.meta?.parcel)) {
    const parcel = document.createElementNS(shaft.namespaceURI, "circle");
    parcel.setAttribute("class", "parcel");
    parcel.setAttribute("r", 3 + 1.3 * trace.line.width);
    parcel.style.cssText = `fill:${trace.meta.parcel}; offset-path:path("${shaft.getAttribute("d")}")`;
    shaft.closest(".scatterlayer").append(parcel);
    const trip = { offsetDistance: ["0%", "100%"], opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
    parcel.animate(trip, { duration: 2400, easing: "ease-in-out" }).onfinish = () => parcel.remove();
  }
}

// What a mark may have been before, best first: the same occurrence, or the word read alone.
function forebears([label, unit]) {
  const [side, word] = [unit.split(":")[0], label.replace(/[₀-₉]+$/, "")];
  return [`${side} ${label}`, `${side} ${word}`, word];
}

function places(plot) {
  const known = marksOf(plot).flatMap(({ element, customdata }) =>
    forebears(customdata).map((key) => [key, middle(element)]),
  );
  return new Map(known.reverse());
}

// Each mark and its name start from where the word was. The arrows appear once they have arrived.
function glide(plot, before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shifts = new Map();
  for (const { element, customdata } of marksOf(plot)) {
    const to = middle(element);
    const from = forebears(customdata).map((key) => before.get(key)).find(Boolean) ?? to;
    if (Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
    shifts.set(customdata[1], `${from.x - to.x}px ${from.y - to.y}px`);
  }
  if (!shifts.size) return;
  const timing = { duration: 700, easing: "ease-in-out" };
  for (const { element, customdata } of [...marksOf(plot), ...namesOf(plot)]) {
    const shift = shifts.get(customdata[1]);
    if (shift) element.animate({ translate: [shift, "0 0"] }, timing);
  }
  for (const line of plot.querySelectorAll(".js-line, .js-fill")) {
    line.animate({ opacity: [0, 0, 0, 1] }, timing);
  }
}
