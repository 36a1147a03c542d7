import { button, el } from '../../browser/dom.js';
import type { Button, Line, Tap } from '../protocol.js';

const TAGS = { bold: 'strong', code: 'code' } as const;

export function paragraphsOf(lines: readonly Line[]): HTMLElement[] {
  return lines.map(({ small, runs }) =>
    el(small ? 'p.small' : 'p', {}, ...runs.map(({ text, style }) => (style ? el(TAGS[style], {}, text) : text))),
  );
}

export function plainParagraphs(texts: readonly string[]): HTMLElement[] {
  return texts.map((text) => el('p', {}, text));
}

export function buttonOf({ label, detail, style, tap }: Button, onTap: (tap: Tap) => void): HTMLElement {
  const onclick = (): void => tap && onTap(tap);
  return button(style ?? '', { disabled: !tap, onclick }, label, detail && el('small', {}, detail));
}
