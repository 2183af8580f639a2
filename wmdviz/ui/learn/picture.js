// Saves a table as a picture for a slide: its boxes and words where the browser put them, on white.
const MARGIN = 10;
const SCALE = 3; // of a PNG

async function savePicture(element, name, format) {
  element.classList.add("saving");
  const shapes = [...shapesOf(element)];
  element.classList.remove("saving");
  const left = Math.min(...shapes.map((s) => s.x)) - MARGIN;
  const top = Math.min(...shapes.map((s) => s.y)) - MARGIN;
  const width = Math.ceil(Math.max(...shapes.map((s) => s.x + s.width)) + MARGIN - left);
  const height = Math.ceil(Math.max(...shapes.map((s) => s.y + s.height)) + MARGIN - top);
  const sheet = { x: left, y: top, width, height, fill: "white", radius: 0 };
  const file = await (format === "svg" ? asSvg : asPng)(sheet, [sheet, ...shapes]);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `wmdviz-${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// In the order of painting: what is laid over a table comes after all of its cells.
function* shapesOf(root) {
  const parts = [...root.querySelectorAll("*")].filter((part) => part.checkVisibility());
  const onTop = (part) => getComputedStyle(part).position === "absolute";
  const layer = (part) => (onTop(part) ? Number(getComputedStyle(part).zIndex) || 1 : 0);
  for (const part of parts.sort((a, b) => layer(a) - layer(b))) {
    const style = getComputedStyle(part);
    const { x, y, width, height } = part.getBoundingClientRect();
    if (style.backgroundColor !== "rgba(0, 0, 0, 0)") {
      const radius = Math.min(parseFloat(style.borderRadius), width / 2, height / 2);
      yield { x, y, width, height, fill: style.backgroundColor, radius };
    }
    for (const line of [...part.childNodes].filter((n) => n.nodeType === Node.TEXT_NODE).flatMap(linesOf)) {
      yield { ...line, fill: style.color, style };
      if (style.textDecorationLine === "line-through") {
        yield { x: line.x, y: line.y + line.height * 0.55, width: line.width, height: 1, fill: style.color, radius: 0 };
      }
    }
  }
}

function linesOf(node) {
  const lines = [];
  for (const { segment, index } of new Intl.Segmenter().segment(node.data)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (!segment.trim()) {
      if (line) line.text += " ";
    } else if (line && Math.abs(line.y - y) < height / 2) {
      const right = Math.max(line.x + line.width, x + width);
      line.x = Math.min(line.x, x);
      line.width = right - line.x;
      line.text += segment;
    } else lines.push({ x, y, width, height, text: segment });
  }
  return lines.map((line) => ({ ...line, text: line.text.trim(), baseline: line.y + 0.75 * line.height }));
}

function asSvg(sheet, shapes) {
  const make = (name, attributes, text = "") => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.textContent = text;
    return made;
  };
  const { x, y, width, height } = sheet;
  const svg = make("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  for (const { x, y, width, height, fill, radius, text, baseline, style } of shapes) {
    // Slide programs do not all read rgba(), and lack the page's font, whose widths textLength keeps.
    const [red = 255, green = 255, blue = 255, opacity = 1] = fill.match(/[\d.]+/g) ?? [];
    const paint = { x, fill: `rgb(${red},${green},${blue})`, "fill-opacity": opacity };
    const font = text && { "font-family": style.fontFamily, "font-size": style.fontSize, "font-weight": style.fontWeight };
    svg.append(
      text
        ? make("text", { ...paint, ...font, y: baseline, textLength: width, lengthAdjust: "spacingAndGlyphs" }, text)
        : make("rect", { ...paint, y, width, height, rx: radius }),
    );
  }
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

function asPng(sheet, shapes) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SCALE * sheet.width, height: SCALE * sheet.height });
  const pen = canvas.getContext("2d");
  pen.scale(SCALE, SCALE);
  pen.translate(-sheet.x, -sheet.y);
  for (const { x, y, width, height, fill, radius, text, baseline, style } of shapes) {
    pen.fillStyle = fill;
    if (text) {
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      pen.fillText(text, x, baseline, width);
    } else {
      pen.beginPath();
      pen.roundRect(x, y, width, height, radius);
      pen.fill();
    }
  }
  return new Promise((done) => canvas.toBlob(done));
}

