import { readFile } from 'node:fs/promises';
import type { Host } from '../../tables/index.js';
import { must } from '../../util/result.js';
import { control, integer, optional } from '../control.js';
import { lines, small } from '../format/markup.js';
import { type Button, LONGEST_TEXT } from '../reply.js';
import { sectionsOf } from './rulebook.js';

const POLICY = new URL('../../../docs/privacy.md', import.meta.url);

function contactLine({ contact }: Host): string {
  return `To report a problem, or to ask about your data: ${contact ?? 'tell whoever brought me to this server.'}`;
}

/** The foot of /help. A host who has not put a policy on the web has Shamble's own, behind a button. */
export function privacyNote(host: Host): { text: string; button: Button } {
  return {
    text: lines(
      small(
        'I keep your Discord id, your settings and your games. `/my export` shows it all, and `/my forget` removes it.',
      ),
      small(contactLine(host)),
    ),
    button: { label: 'Privacy', ...(host.privacyUrl ? { url: host.privacyUrl } : { action: { control: 'privacy' } }) },
  };
}

/** The longest run of whole lines that fits a page, or else as much of one line as does. */
const PAGE = new RegExp(`\\S[^]{0,${LONGEST_TEXT - 1}}(?=\\n|$)|\\S.{0,${LONGEST_TEXT - 1}}`, 'g');

/** A section to a page, and more pages for one that is long. */
export const privacyControl = control('privacy', { page: optional(integer) }, { anywhere: true }).runs(
  async (request, { page: wanted = 0 }) => {
    const [first, ...sections] = sectionsOf(await readFile(POLICY, 'utf8'));
    const { heading: title, text: opening } = must(first);
    const pages = sections.flatMap(({ heading, text }) =>
      Array.from(text.matchAll(PAGE), ([part]) => ({ title: heading, text: part.trimEnd() })),
    );
    const shown = pages[wanted] ? wanted : 0;
    const turn = (label: string, to: number): Button => ({
      label,
      action: { control: 'privacy', page: to },
      disabled: !pages[to],
    });
    return {
      text: lines(
        `### ${title}, ${shown + 1} of ${pages.length}`,
        shown === 0 && opening,
        small(contactLine(await request.host())),
      ),
      page: must(pages[shown]),
      rows: [[turn('Back', shown - 1), turn('Read on', shown + 1)]],
    };
  },
);
