// Builds the elements of every page. A string only ever becomes a text node: a user's words cannot turn into markup.
const SVG = new Set(["svg", "g", "path", "polyline", "circle", "rect", "line", "text"]);

// Describes an element: h("p.soft.small", { title }, ...children).
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const className = [...classes, attributes.class].filter(Boolean).join(" ");
  // What is absent keeps its place as an empty text, so that its neighbours keep theirs.
  const nodes = children.flat(Infinity).map((child) => (child?.tag ? child : child || child === 0 ? `${child}` : ""));
  return { tag, attributes: { ...attributes, class: className || null }, children: nodes };
}

// A real element, for a page that keeps its elements and changes them itself. Its children are real too.
export function element(name, attributes = {}, ...children) {
  const node = h(name, attributes);
  const made = create(node);
  update(made, node);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

// Changes a parent's children to match these descriptions, so that focus, scrolling and half-typed words stay.
// An element with another `key` is made anew.
export function patch(parent, nodes) {
  for (const [place, node] of nodes.entries()) {
    const old = parent.childNodes[place];
    const target = old && fits(old, node) ? old : create(node);
    update(target, node);
    if (!old) parent.append(target);
    else if (target !== old) old.replaceWith(target);
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}

function fits(target, node) {
  if (!node.tag) return target.nodeType === Node.TEXT_NODE;
  return target.localName === node.tag && target.given?.key === node.attributes.key;
}

function create(node) {
  if (!node.tag) return document.createTextNode("");
  if (SVG.has(node.tag)) return document.createElementNS("http://www.w3.org/2000/svg", node.tag);
  return document.createElement(node.tag);
}

function update(target, node) {
  if (!node.tag) {
    if (target.data !== node) target.data = node;
    return;
  }
  const old = target.given ?? {};
  target.given = node.attributes;
  patch(target, node.children);
  for (const name of Object.keys({ ...old, ...node.attributes })) {
    const value = node.attributes[name];
    const isTyping = target === document.activeElement && target.matches("textarea, input:not([type])");
    if (name.startsWith("on") || name === "checked") target[name] = value;
    else if (name === "value" && (node.tag === "select" || (value !== old.value && !isTyping))) target.value = value;
    else if (name === "value" || name === "key" || value === old[name]) continue;
    else if (value == null || (value === false && !name.startsWith("aria-"))) target.removeAttribute(name);
    else target.setAttribute(name, value);
  }
}
