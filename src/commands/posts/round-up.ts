import {
  type CallNotice,
  deadlineOf,
  type Matter,
  ownWords,
  type RoundUp,
  seatOf,
  stillStands,
  subjectOf,
  type Table,
  tableName,
  turnFor,
} from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { counted, listOf } from '../../util/words.js';
import { bold, fitted, lines, markup, mention, plain, small, timestamp } from '../format/markup.js';
import { linkTo, MY_GAMES, turnButton } from '../format/tables.js';
import { inRows, LONGEST_TEXT, MOST_ROWS, type Reply } from '../reply.js';

const MOST_TURN_BUTTONS = 6;

const NOTES: Readonly<Partial<Record<CallNotice['why'], string>>> = {
  'plan-stopped': ' Your plan has stopped.',
  'absence-spent': ' Your absence is used up, so your clock runs.',
  nudge: ' The table nudges you.',
};

interface Item {
  readonly matter: Matter;
  readonly table: Table;
}

function textOf({ matter, table }: Item, user: string): string {
  if (matter.kind === 'news') return `: ${matter.brief ? markup(ownWords(matter.brief)) : 'there is news for you.'}`;
  if (matter.kind === 'question') {
    const { change } = must(table.proposals.find(({ id }) => id === matter.id));
    return change.kind === 'join' ? ': you are invited.' : `: a question about ${markup(subjectOf(table, change))}.`;
  }
  const deadline = deadlineOf(table, must(turnFor(table, user)));
  const due = deadline === null ? '' : `, due ${timestamp(deadline, 'R')}`;
  return ` as ${bold(must(seatOf(table, user)).label)}${due}.${NOTES[matter.why ?? 'turn'] ?? ''}`;
}

/** "3 turns and 1 question wait for you", for the lock screen. */
function headline(items: readonly Item[], hasMore: boolean): string {
  const count = (kind: Matter['kind']): number => items.filter(({ matter }) => matter.kind === kind).length;
  const [turns, questions] = [count('turn'), count('question')];
  if (hasMore) return 'several games want you:';
  if (turns + questions === 0) return 'news from your games:';
  const parts = [turns > 0 && counted(turns, 'turn'), questions > 0 && counted(questions, 'question')];
  return `${listOf(parts.filter((part) => part !== false))} ${turns + questions === 1 ? 'waits' : 'wait'} for you:`;
}

/** As its tables now stand. Those that no longer wait share a line. */
export function roundUpPost(
  { user, matters, hasMore }: RoundUp,
  tables: readonly Table[],
): Reply & { isSpent: boolean } {
  const all = matters.flatMap((matter) => {
    const table = tables.find(({ id }) => id === matter.tableId);
    return table ? { matter, table } : [];
  });
  const items = all.filter(({ matter, table }) => stillStands(table, user, matter));
  const past = unique(all.map(({ table }) => table)).filter((table) => !items.some((item) => item.table === table));
  const names = listOf(past.map((table) => plain(tableName(table))));
  const pastText = `${names} no longer ${past.length > 1 ? 'wait' : 'waits'} for you.`;
  if (items.length === 0) return { text: small(`${mention(user)}: ${pastText}`), isSpent: true };

  const turns = items.filter(({ matter }) => matter.kind === 'turn').slice(0, MOST_TURN_BUTTONS);
  const text = lines(
    ...items.map((item) => `- ${linkTo(item.table)}${textOf(item, user)}`),
    past.length > 0 && small(pastText),
  );
  const opening = `${mention(user)}, ${headline(items, hasMore)}`;
  const closing = small('This is not all. **My games** shows the rest, to you alone.');
  const room = LONGEST_TEXT - lines(opening, closing).length - 1;
  return {
    text: lines(opening, fitted(text, room), (hasMore || text.length > room) && closing),
    rows: inRows([...turns.map(({ table }, index) => turnButton(table, index === 0)), MY_GAMES], MOST_ROWS),
    isSpent: items.every(({ matter }) => matter.kind === 'news' && !matter.offer),
  };
}
