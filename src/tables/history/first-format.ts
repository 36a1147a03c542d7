// Version 0.2.0 stored events without gists. Its sentences and its rules' headings will never change, so theirs can be
// read off them.

import { countOf, type Gist, placeTopic, sentence } from '../../engine/gists.js';
import type { Told } from '../play/story.js';

const ZOMBIES_RULES = ['Zombies', 'Where zombies go', 'Splitting', 'Spawning', 'Fog', 'The zombies’ turn'];
const ZOMBIES_DEEDS = /^(Hordes? [A-Z]+\b.* (shambled|charge)|\d+ grunts? came out|The First Zombie came)/;

/** Rounds, rolls for steps and tests that were passed, which Why? still has. */
const UNTOLD =
  /^Round \d+ of|^The spawn roll|^Warp dice|\] for \d+ steps?\.$|rolled again|without fear|stood firm|joined horde|consolidated/;
const NOTABLE = /was wounded|: bitten| and found (?!nothing)|perished|reached \w+:|lost \d+ models? to/;

const zombies = (count: string | undefined): Gist['who'] => countOf(Number(count ?? 1), 'zombie');

/** The sentences that came by the dozen. */
const CROWDS: readonly [RegExp, (match: readonly string[]) => Gist][] = [
  [/^\d+ zombies? (?:shambled|smelt)/, () => ({ who: 'Zombies', did: 'shambled on', weight: 'minor' })],
  [/^The zombie on \w+ shambled/, () => ({ who: 'Zombies', did: 'shambled on', weight: 'minor' })],
  [/^\d+ zombies? .*(?:shambled towards|made way)/, () => ({ who: 'Zombies', did: 'shambled on', weight: 'minor' })],
  [/ (?:saw|heard) .*, and (?:moved|split)/, () => ({ who: 'Zombies', did: 'closed in', weight: 'minor' })],
  [
    / (?:saw|heard) .*, and (?:stayed|stopped)/,
    () => ({ who: 'some', did: 'stayed where they were', weight: 'minor' }),
  ],
  [/^A new zombie came in|^(\d+) new zombies? rose/, ([, count]) => ({ who: zombies(count), did: 'came in' })],
  [
    /^(\w+) (?:went|ran|dashed) (?:from \w+ to |.* → )(\w+)/,
    ([, who = '', to]) => ({ who, did: 'went', what: `to ${to}`, weight: 'minor', topics: [placeTopic(who)] }),
  ],
  [/^A tree was laid/, () => ({ who: countOf(1, 'tree'), did: 'was laid', weight: 'minor' })],
];

function gistsFromText({ text, weight }: Told): Gist[] {
  if (UNTOLD.test(text)) return [];
  for (const [pattern, gistOf] of CROWDS) {
    const match = pattern.exec(text);
    if (match) return [gistOf(match)];
  }
  return [sentence(text, weight ?? (NOTABLE.test(text) ? 'notable' : undefined))];
}

/** What posts say of a stored event, and under which heading. */
export function gistsOf(told: Told): { gists: readonly Gist[]; heading?: string } {
  if (told.gists) return { gists: told.gists, heading: told.by };
  const isZombies = ZOMBIES_RULES.includes(told.rule) || ZOMBIES_DEEDS.test(told.text);
  return { gists: gistsFromText(told), heading: isZombies ? 'Zombies' : told.by };
}
