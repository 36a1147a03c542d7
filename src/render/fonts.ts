import { aliasesOf } from './font-files.js';

const FACES = {
  display: [...aliasesOf('oswald'), ...aliasesOf('noto-sans')].join(', '),
  body: aliasesOf('noto-sans').join(', '),
};

/** `display` is condensed, for titles, codes and numbers. */
export type Face = keyof typeof FACES;

export function font(face: Face, size: number): string {
  return `${Math.round(size)}px ${FACES[face]}`;
}
