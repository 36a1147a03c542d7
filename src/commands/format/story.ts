import type { Mark } from '../../engine/scene.js';
import { type Chapter, gistsOf, onDuty, type Table, type TableSeat } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { listOf } from '../../util/words.js';
import { byImportance, digestOf, type Item, LEADS } from './digest.js';
import { bold, lines, mention, plain, small } from './markup.js';
import { fitsScreen, isShortLine, rowsOf } from './phone.js';
import { proseOf } from './prose.js';

/** A panel has its own text and its controls to show as well. */
const ROWS_IN_PANEL = 11;

/** Where a story is shown. */
export interface Setting {
  /** Headings name its seats' people as they are now. No story stores a person, so none outlasts `/my forget`. */
  readonly table?: Table;
  /** The seat for which it is a recap. One of several turns opens with what changed for that seat. */
  readonly reader?: TableSeat;
  /** The rest of the message, with which it shares the screen. */
  readonly beside?: string;
  readonly mostRows?: number;
}

function isLastTurnOf(chapters: readonly Chapter[], label: string | undefined, index: number): boolean {
  return chapters.findLastIndex((each) => each.label === label) === index;
}

/** Those of each seat's last turn, so that a long absence does not bury the picture in arrows. */
export function marksOf(chapters: readonly Chapter[]): Mark[] {
  return chapters
    .filter(({ label }, index) => isLastTurnOf(chapters, label, index))
    .flatMap(({ told }) => told.flatMap(({ marks = [] }) => marks));
}

/** " (@Ada)". The mention pings nobody, since a post says whom it may notify. */
function playerOf(label: string, hand: Chapter['hand'], { table, reader }: Setting): string {
  const seat = table?.seats.find((each) => each.label === label);
  if (hand === 'bot' || (!hand && seat?.bot)) return ' (bot)';
  // A seat forgets its last order when it changes hands, so a newcomer is not named for another's turn.
  const people = !seat ? [] : hand === 'player' ? [seat.lastOrder?.user ?? []].flat() : onDuty(seat);
  const who = seat && seat.seat === reader?.seat && people.length === 1 && seat.players.length === 1 && !seat.standIn;
  const parts = [who ? 'you' : listOf(people.map(mention), 'or'), hand === 'plan' && 'by plan'].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

/** A heading's line, or what its seat did if there is nothing to tell under it. */
function headedLine(label: string, items: readonly Item[], chapters: readonly Chapter[], setting: Setting): string {
  const last = chapters.findLast((chapter) => chapter.label === label);
  const heading = bold(label) + playerOf(label, last?.hand, setting);
  const clauses = items.map(({ clause }) => clause);
  if (last?.hand === 'timeout') {
    const late = `${heading} ran out of time, so the bot ${last.kind === 'pass' ? 'passed' : 'played'}.`;
    return `${late} ${plain(proseOf(clauses).text)}`.trim();
  }
  if (clauses.length === 0) {
    return `${heading} ${last?.kind === 'pass' ? 'passed' : last?.kind === 'choice' ? 'made the choice' : 'finished the turn'}.`;
  }
  const onlyPassed = last?.kind === 'pass' && chapters.find((chapter) => chapter.label === label) === last;
  const pass = { subject: label, isPlural: false, did: 'passed', object: '' };
  const { text, continues } = proseOf(onlyPassed ? [...clauses, pass] : clauses, label);
  return `${heading}${continues ? '' : ':'} ${plain(text)}`;
}

function leadLine(lead: Item['lead'], items: readonly Item[]): string {
  const { text } = proseOf(items.map(({ clause }) => clause));
  if (!text) return '';
  return lead === 'yours' ? `**For you:** ${plain(text)}` : lead === 'major' ? bold(text) : plain(text);
}

function headingsIn({ label, told }: Chapter): string[] {
  const ofEvents = told.map(gistsOf).flatMap(({ heading = label, gists }) => (gists.length > 0 && heading) || []);
  return label && !ofEvents.includes(label) ? [label, ...ofEvents] : ofEvents;
}

/**
 * The seats that need a line though it may have no item: those that passed or ran out of time, and those whose turns
 * would otherwise go unnamed.
 */
function quietSeats(chapters: readonly Chapter[]): string[] {
  const heard = chapters.flatMap(({ label, told }) =>
    told
      .map(gistsOf)
      .flatMap(({ heading = label, gists }) => (gists.some(({ weight }) => weight !== 'notable') ? heading : [])),
  );
  const lastTurns = chapters.filter(({ label }, index) => isLastTurnOf(chapters, label, index));
  return lastTurns.flatMap(({ label, hand, kind }) =>
    label && hand && (hand === 'timeout' || kind === 'pass' || !heard.includes(label)) ? label : [],
  );
}

/** What a person's orders have just done, with its dice. Nothing for any other story, or if it goes on into a new phase. */
function inFull(chapters: readonly Chapter[]): string {
  const told = chapters.flatMap((chapter) => chapter.told).filter(({ weight }) => weight !== 'filler');
  const texts = unique(told.map(({ text }) => plain(text)));
  const isOneSeat = told.every(({ by }) => by !== undefined && by === told[0]?.by);
  return isOneSeat && texts.length === told.length && !chapters.some(({ label }) => label) ? lines(...texts) : '';
}

/**
 * What happened, in a few lines that fit a phone and at most `room` characters: first what mattered, and then a line
 * for each seat and phase. What does not fit is left to Why?, the least weighty first.
 */
export function storyText(all: readonly Chapter[], room: number, setting: Setting = {}): string {
  const { beside, mostRows = Infinity } = setting;
  const turns = all.filter(({ label }) => label);
  const reader = turns.length > 1 ? setting.reader : undefined;
  const chapters = setting.reader && turns.length > 0 ? turns : all;
  const items = digestOf(chapters, reader);
  const headings = unique(chapters.flatMap(headingsIn));
  const unharmed = reader && !items.some(({ lead }) => lead === 'yours') && '**For you:** no harm done.';

  const textOf = (chosen: ReadonlySet<Item | string>, left: number): string => {
    const at = (lead: Item['lead'], heading?: string): Item[] =>
      items.filter((item) => chosen.has(item) && item.lead === lead && item.heading === heading);
    return lines(
      unharmed,
      ...[...LEADS, undefined].map((lead) => leadLine(lead, at(lead))),
      ...headings.map((label) => {
        const own = at(undefined, label);
        return (own.length > 0 || chosen.has(label)) && headedLine(label, own, chapters, setting);
      }),
      left > 0 && small(`${left} more under Why?`),
    );
  };
  const fits = (text: string): boolean =>
    text.length <= room &&
    rowsOf(text) <= mostRows &&
    text.split('\n').every(isShortLine) &&
    fitsScreen(lines(beside, text));

  const full = inFull(chapters);
  if (full && fits(full)) return full;

  const ranked = byImportance(items);
  const wanted = [...ranked.filter(({ lead }) => lead), ...quietSeats(chapters), ...ranked.filter(({ lead }) => !lead)];
  const whole = textOf(new Set(wanted), 0);
  if (fits(whole)) return whole;
  const chosen = new Set<Item | string>();
  for (const each of wanted) if (!fits(textOf(chosen.add(each), wanted.length))) chosen.delete(each);
  const text = textOf(chosen, wanted.length - chosen.size);
  return text.length <= room ? text : '';
}

/** What a seat's private panel opens with: the recap of the turns that it missed, or what its orders have just done. */
export function recapText(
  { table, seat }: { readonly table: Table; readonly seat: TableSeat },
  chapters: readonly Chapter[],
  room: number,
): string {
  return storyText(chapters, room, { table, reader: seat, mostRows: ROWS_IN_PANEL });
}
