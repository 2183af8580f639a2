// Save a chart as a picture for a slide: dark on white, with its title, numbers and caption, and
// with no blank margins.

const SPARE = 150; // pixels round the picture while it is drawn, so that nothing is clipped
const BORDER = 14;
const INK = "#1f2430";
const FAMILY = "Helvetica, Arial, sans-serif"; // a file cannot use the page's own font

async function save({ plot, chart }, format) {
  const picture = await unclipped(plot);
  const slide = compose(picture, await inkBox(picture), plot.layout.meta?.title, chart.caption);
  const href = format === "svg" ? address(slide) : (await painted(slide, 3)).toDataURL("image/png");
  Object.assign(document.createElement("a"), { href, download: `wmdviz-${chart.name}.${format}` }).click();
}

async function unclipped(plot) {
  const { data, layout } = structuredClone({ data: plot.data, layout: plot.layout });
  for (const trace of data) {
    if (trace.meta?.saved) trace.visible = true;
    if (trace.type === "scatter" && trace.line) trace.line.simplify = false; // it will be enlarged
  }
  for (const side of "lrtb") layout.margin[side] = (layout.margin[side] ?? 80) + SPARE;
  layout.font = { ...layout.font, color: INK, family: FAMILY };
  layout.paper_bgcolor = layout.plot_bgcolor = "white";
  const size = { width: layout.width + 2 * SPARE, height: layout.height + 2 * SPARE };
  const text = await Plotly.toImage({ data, layout }, { format: "svg", imageDataOnly: true, ...size });
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

async function inkBox(picture) {
  const canvas = await painted(picture, 1);
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  new Uint32Array(data.buffer).forEach((pixel, i) => {
    if (pixel === 0xffffffff) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
  });
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}

// The title, the inked part of the picture and the caption, one under another.
function compose(picture, box, title, caption) {
  const room = Math.max(box.width, 380);
  const [above, below] = [wrap(title, "bold 17px", room), wrap(caption, "12px", room)];
  const width = Math.ceil(Math.max(box.width, ...[...above, ...below].map((line) => line.width))) + 2 * BORDER;
  const slide = svgElement("svg", { "font-family": FAMILY, fill: INK });
  slide.append(svgElement("rect", { width: "100%", height: "100%", fill: "white" }));
  let y = BORDER;
  const write = (lines, size, weight) => {
    for (const { text } of lines) {
      const style = { "font-size": size, "font-weight": weight, "text-anchor": "middle" };
      slide.appendChild(svgElement("text", { x: width / 2, y: y + size, ...style })).textContent = text;
      y += Math.round(1.4 * size);
    }
  };
  write(above, 17, "bold");
  y += above.length ? 8 : 0;
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  const window = svgElement("svg", { ...box, x: (width - box.width) / 2, y, viewBox });
  window.append(...picture.childNodes);
  slide.append(window);
  y += box.height + (below.length ? 8 : 0);
  write(below, 12, "normal");
  for (const [name, value] of Object.entries({ width, height: y + BORDER })) slide.setAttribute(name, value);
  slide.setAttribute("viewBox", `0 0 ${width} ${y + BORDER}`);
  return slide;
}

function wrap(text, font, room) {
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${font} ${FAMILY}` });
  const lines = [];
  for (const word of text?.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((text) => ({ text, width: pen.measureText(text).width }));
}

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const address = (svg) => `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;

async function painted(svg, scale) {
  const image = Object.assign(new Image(), { src: address(svg) });
  await image.decode();
  const [width, height] = [image.width * scale, image.height * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return canvas;
}
