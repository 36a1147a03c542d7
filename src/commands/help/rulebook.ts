import { readFileSync } from 'node:fs';
import type { Game } from '../../engine/game.js';
import { newMemo } from '../../util/memo.js';

const FOLDER = new URL('../../../docs/rules/', import.meta.url);
const DIAGRAM = /^!\[([^\]]*)\]\(([^)]+)\)\n*/gm;

export interface RuleSection {
  readonly heading: string;
  /** Markdown, with each paragraph and list item on one line, as Discord needs. */
  readonly text: string;
  readonly diagrams: readonly { readonly alt: string; readonly file: URL }[];
}

const rulebooks = newMemo();

function unwrapped(markdown: string): string {
  return markdown
    .split(/(^```[^]*?^```)/m)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/(?<=\S)\n *(?![-#\n ]|\d+\. |$)/g, ' ')))
    .join('');
}

function sectionOf(markdown: string): RuleSection {
  const [heading = '', ...lines] = markdown.split('\n');
  const body = lines.join('\n');
  return {
    heading,
    text: unwrapped(body.replace(DIAGRAM, '').replace(/\[([^\]]+)\]\((?!https:)[^)]+\)/g, '$1')).trim(),
    diagrams: Array.from(body.matchAll(DIAGRAM), ([, alt = '', path = '']) => ({ alt, file: new URL(path, FOLDER) })),
  };
}

/** The first section introduces the game. */
export function sectionsOf(markdown: string): RuleSection[] {
  return markdown.split(/^##? /m).slice(1).map(sectionOf);
}

/** The game's page in docs/rules, so that /rules and the manual cannot differ. */
export function rulebookOf({ id }: Game): readonly RuleSection[] {
  return rulebooks(id, () => sectionsOf(readFileSync(new URL(`${id}.md`, FOLDER), 'utf8')));
}
