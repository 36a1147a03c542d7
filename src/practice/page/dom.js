/** Makes an element. A string child becomes a text node, so nobody's words are ever read as HTML. */
export function el(tagAndClasses, properties, ...children) {
  const [tag, ...classes] = tagAndClasses.split('.');
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (classes, properties, ...children) =>
  el(`button.${classes}`, { type: 'button', ...properties }, ...children);

export const byId = (id) => document.getElementById(id);
