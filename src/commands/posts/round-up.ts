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
  turnFor,
} from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { counted, listOf } from '../../util/words.js';
import { bold, lines, markup, mention, small, timestamp } from '../format/markup.js';
import { linkTo, turnButton } from '../format/tables.js';
import { type Button, inRows, MOST_ROWS, type Reply } from '../reply.js';

const MOST_TURN_BUTTONS = 6;
const MY_GAMES: Button = { label: 'My games', action: { control: 'games' } };

const NOTES: Readonly<Partial<Record<CallNotice['why'], string>>> = {
  'plan-stopped': ' Your plan has stopped.',
  'absence-spent': ' Your absence is used up, so your clock runs.',
  nudge: ' The table nudges you.',
};

interface Line {
  readonly matter: Matter;
  readonly table: Table;
  readonly stands: boolean;
}

function textOf({ matter, table, stands }: Line, user: string): string {
  if (matter.kind === 'news') {
    if (!stands && matter.offer) return `~~${linkTo(table)}~~`;
    return `${linkTo(table)}: ${matter.brief ? markup(ownWords(matter.brief)) : 'there is news for you.'}`;
  }
  const proposal = matter.kind === 'question' && table.proposals.find(({ id }) => id === matter.id);
  const wait = turnFor(table, user);
  if (stands && proposal) return `${linkTo(table)}: a question about ${markup(subjectOf(table, proposal.change))}.`;
  if (!stands || !wait || matter.kind !== 'turn') return `~~${linkTo(table)}~~`;
  const deadline = deadlineOf(table, wait);
  const due = deadline === null ? '' : `, due ${timestamp(deadline, 'R')}`;
  return `${linkTo(table)} as ${bold(seatOf(table, user)?.label ?? '')}${due}.${NOTES[matter.why ?? 'turn'] ?? ''}`;
}

/** "3 turns and 1 question wait for you", for the lock screen. */
function headline(all: readonly Line[], hasMore: boolean): string {
  const count = (kind: Matter['kind']): number =>
    all.filter(({ matter, stands }) => stands && matter.kind === kind).length;
  const [turns, questions] = [count('turn'), count('question')];
  if (turns + questions === 0) return count('news') > 0 ? 'news from your games:' : 'these no longer wait for you:';
  if (hasMore) return 'several games wait for you:';
  const parts = [turns > 0 && counted(turns, 'turn'), questions > 0 && counted(questions, 'question')];
  return `${listOf(parts.filter((part) => part !== false))} ${turns + questions === 1 ? 'waits' : 'wait'} for you:`;
}

/** As its tables now stand. What no longer waits is struck out. */
export function roundUpPost(
  { user, matters, hasMore }: RoundUp,
  tables: readonly Table[],
): Reply & { isSpent: boolean } {
  const all = matters.flatMap((matter) => {
    const table = tables.find(({ id }) => id === matter.tableId);
    return table ? { matter, table, stands: stillStands(table, user, matter) } : [];
  });
  const open = all.filter(({ matter, stands }) => stands && (matter.kind !== 'news' || matter.offer));
  const turns = unique(open.flatMap(({ matter, table }) => (matter.kind === 'turn' ? table : [])));
  const buttons = turns.slice(0, MOST_TURN_BUTTONS).map((table, index) => turnButton(table, index === 0));
  const keepsButton = hasMore || all.some(({ stands }) => stands);
  return {
    text: lines(
      `${mention(user)}, ${headline(all, hasMore)}`,
      ...all.map((line) => `- ${textOf(line, user)}`),
      hasMore && small('This is not all. **My games** shows the rest, to you alone.'),
    ),
    rows: inRows([...buttons, ...(keepsButton ? [MY_GAMES] : [])], MOST_ROWS),
    isSpent: open.length === 0,
  };
}
