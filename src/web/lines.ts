import type { Line } from './protocol.js';

/** An escaped character, the start or end of bold, code, a mention or a time, or any other character. */
const PART = /\\(.)|(\*\*)|`([^`]*)`|<([@#]|t:)[^>]*>|(.)/gsu;
/** Only Discord can turn an id into a name, and the page is never sent one. */
const UNNAMED: Readonly<Record<string, string>> = { '@': 'a player', '#': 'its channel', 't:': 'a set time' };

function runsOf(markup: string): Line['runs'] {
  const runs: { text: string; style?: 'bold' | 'code' }[] = [];
  let isBold = false;
  for (const [, escaped, stars, code, mention = '', other] of markup.matchAll(PART)) {
    if (stars) isBold = !isBold;
    const text = escaped ?? code ?? UNNAMED[mention] ?? other;
    if (text === undefined) continue;
    const style = code !== undefined ? 'code' : isBold ? 'bold' : undefined;
    const last = runs.at(-1);
    if (last && last.style === style) last.text += text;
    else runs.push({ text, style });
  }
  return runs;
}

/** The panel's markup, as data that the page shows as text. */
export function linesOf(markup: string): Line[] {
  return markup
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ small: line.startsWith('-# '), runs: runsOf(line.replace(/^-# /, '').replace(/^- /, '• ')) }));
}
