// What there is to tell of some turns, where in a post each thing belongs, and how much it matters.

import type { Gist, Weight } from '../../engine/gists.js';
import { type Chapter, gistsOf, type TableSeat } from '../../tables/index.js';
import { groupedBy, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { addsUp, type Clause, clausesOf } from './prose.js';

/** The lines that lead a story: what changed for its reader, the deaths and turning points, and what else matters. */
export const LEADS = ['yours', 'major', 'notable'] as const;

/** One of the `LEADS`, or else the line of a heading. The game's opening has neither. */
export interface Place {
  readonly lead?: (typeof LEADS)[number];
  readonly heading?: string;
}

export interface Item extends Place {
  readonly clause: Clause;
  readonly weight?: Weight;
  /** Something was done to a seat's pieces. */
  readonly isHarm: boolean;
}

interface Entry {
  readonly gist: Gist;
  readonly heading?: string;
  readonly turn: number;
  readonly isHarm: boolean;
}

function entriesOf(chapters: readonly Chapter[]): Entry[] {
  return chapters.flatMap(({ told, label }, turn) =>
    told.flatMap((each) => {
      const { gists, heading = label } = gistsOf(each);
      const isHarm = Boolean(each.affects?.length);
      return gists.map((gist) => ({ gist: { who: heading, seats: each.affects, ...gist }, heading, turn, isHarm }));
    }),
  );
}

/** Leaves out what a later gist has outdated, and the moves of a crowd in all but its last turn. */
function stillTrue(entries: readonly Entry[]): Entry[] {
  const lastOnTopic = new Map<string, Entry[]>();
  const lastTurnOf = new Map<string, number>();
  const kept: Entry[] = [];
  for (const entry of entries.toReversed()) {
    const { topics = [], weight, did } = entry.gist;
    const later = lastOnTopic.get(topics[0] ?? '') ?? [];
    if (later.some(({ gist }) => topics.every((topic) => gist.topics?.includes(topic)))) continue;
    for (const topic of addsUp(entry.gist) ? [] : topics)
      lastOnTopic.set(topic, [...(lastOnTopic.get(topic) ?? []), entry]);
    const deed = `${entry.heading} ${did}`;
    if (!lastTurnOf.has(deed)) lastTurnOf.set(deed, entry.turn);
    if (weight !== 'minor' || topics.length > 0 || lastTurnOf.get(deed) === entry.turn) kept.push(entry);
  }
  return kept.reverse();
}

function withoutFiller(entries: readonly Entry[]): Entry[] {
  const busy = new Set(entries.flatMap(({ gist, heading }) => (gist.weight === 'filler' ? [] : [heading])));
  return entries.filter(({ gist, heading }) => gist.weight !== 'filler' || !busy.has(heading));
}

function placeOf({ gist: { weight, seats }, heading }: Entry, reader: TableSeat | undefined): Place {
  if (reader && weight !== 'minor' && weight !== 'filler' && seats?.includes(reader.seat)) return { lead: 'yours' };
  return weight === 'major' || weight === 'notable' ? { lead: weight } : { heading };
}

function turnsMissed(chapters: readonly Chapter[], { seat, label }: TableSeat): Entry[] {
  const missed = chapters.filter((each) => each.label === label && (each.hand === 'bot' || each.hand === 'timeout'));
  const what = [{ one: 'a turn for you', many: 'turns for you', count: missed.length }];
  const gist: Gist = { who: 'the bot', did: 'played', what, weight: 'notable', seats: [seat] };
  return missed.length > 0 ? [{ gist, turn: chapters.length, isHarm: true }] : [];
}

/** In the order in which things first happened. With a `reader`, what concerns that seat is set apart. */
export function digestOf(chapters: readonly Chapter[], reader?: TableSeat): Item[] {
  const entries = [...withoutFiller(stillTrue(entriesOf(chapters))), ...(reader ? turnsMissed(chapters, reader) : [])];
  const alike = groupedBy(entries, (entry) => JSON.stringify([placeOf(entry, reader), entry.gist.did]));
  return [...alike.values()].flatMap((same) => {
    const first = must(same[0]);
    const isHarm = same.some((entry) => entry.isHarm);
    const clauses = clausesOf(same.map(({ gist }) => gist));
    return clauses.map((clause) => ({ ...placeOf(first, reader), clause, weight: first.gist.weight, isHarm }));
  });
}

const WEIGHTS = ['major', 'notable', undefined, 'minor', 'filler'] as const;

/** The order in which items claim room. Each heading gets one before any gets a second, and the newest win ties. */
export function byImportance(items: readonly Item[]): Item[] {
  const ranked = sortedBy(items.toReversed(), ({ weight, isHarm }) => WEIGHTS.indexOf(weight) * 2 + Number(!isHarm));
  const headed = ranked.filter(({ lead }) => !lead);
  const firsts = [...groupedBy(headed, ({ heading }) => heading).values()].map((same) => must(same[0]));
  const leading = sortedBy(
    ranked.filter(({ lead }) => lead),
    ({ lead, weight }) => (weight === 'major' ? 0 : 2) + Number(lead !== 'yours'),
  );
  return [...leading, ...firsts, ...headed.filter((item) => !firsts.includes(item))];
}
