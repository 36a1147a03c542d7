// Loads the fonts in Node.js. The touch board's page has web/page/font-files.ts in place of this file.

import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

/** The packages keep one file for each script, so a face is a list of fallbacks. */
const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'vietnamese'];
const FAMILIES = {
  oswald: { weight: 600, scripts: SCRIPTS },
  'noto-sans': { weight: 600, scripts: [...SCRIPTS, 'greek'] },
};
type Family = keyof typeof FAMILIES;

export function aliasesOf(family: Family): string[] {
  return FAMILIES[family].scripts.map((script) => `${family}-${script}`);
}

function loads(family: Family, alias: string): boolean {
  // Fonts belong to the process, so a worker thread finds them loaded.
  if (GlobalFonts.has(alias)) return true;
  try {
    const file = require.resolve(`@fontsource/${family}/files/${alias}-${FAMILIES[family].weight}-normal.woff2`);
    return GlobalFonts.registerFromPath(file, alias) !== null;
  } catch {
    return false;
  }
}

const missing = (['oswald', 'noto-sans'] as const).filter(
  (family) => !aliasesOf(family).every((alias) => loads(family, alias)),
);

export function fontsProblem(): string | undefined {
  if (missing.length === 0) return undefined;
  const packages = missing.map((family) => `@fontsource/${family}`).join(' and ');
  return `The fonts in ${packages} could not be loaded. Run "npm ci" to install them again.`;
}
