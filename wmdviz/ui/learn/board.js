// Shows HTML from Python, where all text was escaped, by changing only what differs.
export default function ({ data, parentElement }) {
  const holder = parentElement.querySelector(".live") ?? parentElement.appendChild(document.createElement("div"));
  const wanted = Object.assign(document.createElement("div"), { className: "live", innerHTML: data.html });
  update(holder, wanted);
}

function update(node, wanted) {
  if (node.nodeName !== wanted.nodeName) return node.replaceWith(wanted);
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) node.setAttribute(name, value);
  const [has, wants] = [[...node.childNodes], [...wanted.childNodes]];
  wants.forEach((child, i) => (has[i] ? update(has[i], child) : node.append(child)));
  has.slice(wants.length).forEach((child) => child.remove());
}
