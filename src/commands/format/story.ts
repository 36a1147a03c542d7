import type { Square } from '../../engine/board/grid.js';
import type { Mark } from '../../engine/scene.js';
import type { Chapter, Table, TableSeat } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { byImportance, digestOf, type Item, LEADS } from './digest.js';
import { headedLine, headingsOf, lastTurns, type Naming, quietSeats } from './headings.js';
import { bold, lines, plain, small } from './markup.js';
import { fitsScreen, isShortLine, rowsOf } from './phone.js';
import { proseOf } from './prose.js';

/** A panel has its own text and its controls to show as well. */
const ROWS_IN_PANEL = 11;
const MOST_TOLD_IN_FULL = 6;

/** Where a story is shown. */
interface Setting extends Naming {
  /** The rest of the message, with which it shares the screen. */
  readonly beside?: string;
  readonly mostRows?: number;
}

/** Whether dice on a square would point at the wrong thing after this mark: a piece has left, or has rolled again. */
function outdatesDice(mark: Mark, at: Square): boolean {
  return mark.kind === 'way' ? mark.squares[0] === at : mark.kind === 'dice' && mark.at === at;
}

/** Those of each seat's last turn, so that a long absence does not bury the picture in arrows and dice. */
export function marksOf(chapters: readonly Chapter[]): Mark[] {
  const turns = lastTurns(chapters).map(({ told }) => told.flatMap(({ marks = [] }) => marks));
  return turns.flatMap((marks, turn) => {
    const later = turns.slice(turn + 1).flat();
    return marks.filter((mark) => mark.kind !== 'dice' || !later.some((each) => outdatesDice(each, mark.at)));
  });
}

function leadLine(lead: Item['lead'], items: readonly Item[]): string {
  const { text } = proseOf(items.map(({ clause }) => clause));
  if (!text) return '';
  return lead === 'yours' ? `**For you:** ${plain(text)}` : lead === 'major' ? bold(text) : plain(text);
}

/** What the reader's orders have just done, with its dice, if that is a few different events and all their own. */
function inFull(chapters: readonly Chapter[], reader: TableSeat | undefined): string {
  const told = chapters.flatMap((chapter) => chapter.told).filter(({ weight }) => weight !== 'filler');
  const texts = unique(told.map(({ text }) => plain(text)));
  const isOwn = reader && told.every(({ by }) => by === reader.label);
  const isFew = texts.length === told.length && texts.length <= MOST_TOLD_IN_FULL;
  return isOwn && isFew && !chapters.some(({ label }) => label) ? lines(...texts) : '';
}

/**
 * What happened, in a few lines that fit a phone and at most `room` characters: first what mattered, and then a line
 * for each seat and phase. What does not fit is left to Why?, the least weighty first.
 */
export function storyText(all: readonly Chapter[], room: number, setting: Setting = {}): string {
  const { beside, mostRows = Infinity } = setting;
  const turns = all.filter(({ label }) => label);
  const reader = turns.length > 1 ? setting.reader : undefined;
  // A recap of turns leaves out the game's opening, unless somebody was hurt in it.
  const matters = ({ label, told }: Chapter): boolean => !!label || told.some(({ affects }) => affects?.length);
  const chapters = setting.reader && turns.length > 0 ? all.filter(matters) : all;
  const items = digestOf(chapters, reader);
  const headings = headingsOf(chapters);
  const unharmed = reader && !items.some(({ lead }) => lead === 'yours') && '**For you:** no harm done.';

  const textOf = (chosen: ReadonlySet<Item | string>, left: number): string => {
    const at = (lead: Item['lead'], heading?: string): Item[] =>
      items.filter((item) => chosen.has(item) && item.lead === lead && item.heading === heading);
    return lines(
      unharmed,
      ...[...LEADS, undefined].map((lead) => leadLine(lead, at(lead))),
      ...headings.map((label) => {
        const own = at(undefined, label);
        return (
          (own.length > 0 || chosen.has(label)) &&
          headedLine(
            label,
            own.map(({ clause }) => clause),
            chapters,
            setting,
          )
        );
      }),
      left > 0 && small(`${left} more under Why?`),
    );
  };
  const fits = (text: string): boolean =>
    text.length <= room &&
    rowsOf(text) <= mostRows &&
    text.split('\n').every(isShortLine) &&
    fitsScreen(lines(beside, text));

  const full = inFull(chapters, setting.reader);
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
