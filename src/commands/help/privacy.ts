import { readFile } from 'node:fs/promises';
import type { Host } from '../../tables/index.js';
import { must } from '../../util/result.js';
import { control } from '../control.js';
import { bold, lines, paragraphs, small } from '../format/markup.js';
import type { Button } from '../reply.js';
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

export const privacyControl = control('privacy', {}, { anywhere: true }).runs(async (request) => {
  const [first, ...rest] = sectionsOf(await readFile(POLICY, 'utf8'));
  const { heading: title, text: opening } = must(first);
  return {
    text: contactLine(await request.host()),
    page: { title, text: paragraphs(opening, ...rest.map(({ heading, text }) => lines(bold(heading), text))) },
  };
});
