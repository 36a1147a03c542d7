// Version 0.2.0 stored events without gists. Its sentences and its rules' headings will never change, so gists and
// headings can be read off them.

import { countOf, type Gist, healthTopic, placeTopic, sentence } from '../../engine/gists.js';
import type { Told } from '../play/story.js';

const ZOMBIES_RULES = ['Zombies', 'Where zombies go', 'Splitting', 'Spawning', 'Fog', 'The zombies’ turn'];
const HORDES = /^Hordes? [A-Z].* (shambled|charge)|^\d+ grunts? came out|^The First Zombie came|fired overwatch/;
const FIGHTS = /made \d+ attacks?:|fought in fear| broke \(|rose as (a Brute|Brutes)/;

/** Rounds, rolls for steps, passed tests and the like, which Why? still has. */
const UNTOLD =
  /^(Round \d+ of|The spawn roll|Warp dice|None of the fallen)|\] for \d+ steps?\.$|rolled again|without fear|stood firm|joined horde|made 0 repairs|consolidated|, and stayed\.$/;
const NOTABLE =
  /was wounded| and found (?!nothing)|reached \w+:|was wrecked|^(?!Horde).* perished|Hordes? .* made \d+ attacks?: .* lost/;

const SHAMBLED: Gist = { who: 'Zombies', did: 'shambled on', weight: 'minor' };

/** The sentences that came by the dozen, and the gist of each from its pattern's groups. */
const CROWDS: readonly [RegExp, (first: string, second: string, third: string) => Gist][] = [
  [/^(?:\d+ zombies?|The zombie on) .*(?:shambled|smelt|made way)| (?:saw|heard) .*, and /, () => SHAMBLED],
  [
    /^A new zombie came in|^(\d+) new zombies? rose/,
    (count) => ({ who: countOf(Number(count || 1), 'new zombie'), did: 'came in' }),
  ],
  [/^A tree was laid/, () => ({ who: countOf(1, 'tree'), did: 'was laid', weight: 'minor' })],
  [
    /^(?:The madman )?(\w+) (?:went|ran|dashed) (?:from \w+ to |.* → )(\w+)/,
    (who, to) => ({ who, did: 'went', what: `to ${to}`, weight: 'minor', topics: [placeTopic(who)] }),
  ],
  [/(\w+), who rolled \d and dodged/, (who) => ({ who, did: 'dodged', what: countOf(1, 'bite', 'a bite') })],
  [
    /^(?:.* )?(\w+)(?:, who rolled \d: (bitten),| was wounded:) (\d+ of \d+)/,
    (who, bitten, wounds) => {
      const did = `was ${bitten || 'wounded'}`;
      return { who, did, what: `(${wounds})`, weight: 'notable', topics: [healthTopic(who)] };
    },
  ],
];

function gistsFromText({ text, weight }: Told): Gist[] {
  if (UNTOLD.test(text)) return [];
  for (const [pattern, gistOf] of CROWDS) {
    const [whole, first = '', second = '', third = ''] = pattern.exec(text) ?? [];
    if (whole) return [gistOf(first, second, third)];
  }
  return [sentence(text, weight ?? (NOTABLE.test(text) ? 'notable' : undefined))];
}

function headingFromText({ rule, text, by }: Told): string | undefined {
  if (by && (ZOMBIES_RULES.includes(rule) || HORDES.test(text))) return 'Zombies';
  return FIGHTS.test(text) ? 'Fights' : by;
}

/** What posts say of a stored event, and under which heading. */
export function gistsOf(told: Told): { gists: readonly Gist[]; heading?: string } {
  return told.gists
    ? { gists: told.gists, heading: told.by }
    : { gists: gistsFromText(told), heading: headingFromText(told) };
}
