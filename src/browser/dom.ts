type Tag = keyof HTMLElementTagNameMap;

/** A falsy child is left out, so that `condition && el(...)` can be one. */
export type Child = Node | string | false | 0 | null | undefined;
export type Children = (Child | Child[])[];

/** Makes an element, such as `div.row`. A string child becomes a text node, so nobody's words are ever read as HTML. */
export function el<T extends Tag>(
  tagAndClasses: T | `${T}.${string}`,
  properties: Partial<HTMLElementTagNameMap[T]>,
  ...children: Children
): HTMLElementTagNameMap[T] {
  const [tag, ...classes] = tagAndClasses.split('.');
  const element = Object.assign(document.createElement(tag as T), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().flatMap((child) => child || []));
  return element;
}

export function button(
  classes: string,
  properties: Partial<HTMLButtonElement>,
  ...children: Children
): HTMLButtonElement {
  return el<'button'>(`button.${classes}`, { type: 'button', ...properties }, ...children);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}
