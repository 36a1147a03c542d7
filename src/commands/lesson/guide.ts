// A lesson is played on the real panel. This adds its step to whichever screen the learner is on.

import { orderOf } from '../../engine/lesson.js';
import { pieceIn } from '../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../engine/orders/foresight.js';
import { legalOrder, verbOf } from '../../engine/orders/legality.js';
import { parseOrder, splitOrders } from '../../engine/orders/notation.js';
import { orderText } from '../../engine/verb.js';
import { type Progress, progressOf } from '../../tables/index.js';
import { leastBy } from '../../util/lists.js';
import type { Action } from '../control.js';
import { bold, lines, plain, small } from '../format/markup.js';
import type { PanelContext } from '../panel/context.js';
import { isIn } from '../panel/picker/areas.js';
import { choicesIn } from '../panel/pieces.js';
import type { Screen } from '../panel/screen.js';
import { aimOf } from '../panel/screens/confirm.js';
import { type Button, componentsIn, type Row } from '../reply.js';

const HINT = 'The blue button always leads the way. Try others too: nothing can go wrong.';
/** These take a word off an order, though what is left may still be on the way. */
const RETREATS = ['Back', 'Elsewhere', 'Take one off'];

/** A lesson's text, with its `*starred*` words in bold. */
export function lessonText(text: string): string {
  return text
    .split('*')
    .map((part, index) => (index % 2 === 1 ? bold(part) : plain(part)))
    .join('');
}

export function headingOf({ lesson, index, step }: Progress): string {
  return `### ${index + 1} of ${lesson.steps.length}: ${plain(step.title)}`;
}

/** The step's own order. A change of rules could have made it illegal. */
export function wantedIn({ game, position }: PanelContext, { step }: Progress): Foreseen | undefined {
  return position.remember('lesson order', () => foresee(game, position, [orderOf(game, step)])[0]);
}

export function pieceWanted(context: PanelContext, progress: Progress): string | undefined {
  const order = wantedIn(context, progress)?.order;
  return order && pieceIn(context.position, verbOf(context.game, order), order.words);
}

/** About how many of the wanted order's words a button would settle. It is 0 for one that leads elsewhere. */
function headway(context: PanelContext, { order }: Foreseen, action: Action): number {
  const { game, position } = context;
  const verb = verbOf(game, order);
  const piece = pieceIn(position, verb, order.words);
  if ('line' in action && action.control !== 'type') {
    const parsed = parseOrder(game.verbs, action.line ?? '');
    const legal = parsed.ok ? legalOrder(game, position, parsed.value) : parsed;
    return legal.ok && orderText(legal.value) === orderText(order) ? Infinity : 0;
  }
  if ('start' in action) {
    const { words } = action.start;
    if (action.start.verb !== order.verb || words.some((word, index) => word !== order.words[index])) return 0;
    if (!('area' in action)) return words.length + 1;
    const at = choicesIn(position, verb, order.words)[words.length]?.at;
    return at && action.area && isIn(action.area, at) ? words.length + 1.5 : 0;
  }
  if (action.control === 'other') return piece ? (action.piece === piece ? 1.8 : 0) : 0.9;
  if (action.control === 'piece') return piece && action.piece === piece ? 1.5 : 0;
  return 0;
}

/** The button that leads towards the wanted order, or else back, or else to Suggest. */
function leadingButton(context: PanelContext, wanted: Foreseen, rows: readonly Row[]): Button | undefined {
  const buttons = rows.flatMap((row) =>
    'items' in row ? [] : row.filter((each) => 'action' in each && !each.disabled),
  );
  const worth = (button: Button): number => {
    if (button.label === 'Back' || button.label === 'Suggest') return 0.1;
    return 'action' in button && !RETREATS.includes(button.label) ? headway(context, wanted, button.action) : 0;
  };
  return leastBy(buttons, (button) => -worth(button));
}

function withOnlyBlue(rows: readonly Row[], blue: Button | undefined): Row[] {
  const painted = (button: Button): Button => {
    if (button === blue) return { ...button, style: 'primary' };
    return 'style' in button && button.style === 'primary' ? { ...button, style: undefined } : button;
  };
  return rows.map((row) => ('items' in row ? row : row.map(painted)));
}

/** A step takes one order, so shortcuts that give several are left out. */
function homeRows({ game, stamp }: PanelContext, rows: readonly Row[], room: number): Row[] {
  const isSingle = (button: Button): boolean =>
    !('action' in button && 'line' in button.action) || splitOrders(game.verbs, button.action.line ?? '').length < 2;
  const all: Row[] = [
    ...rows.map((row) => ('items' in row ? row : row.filter(isSingle))),
    [
      { label: 'Skip step', action: { control: 'lesson-step', ...stamp, to: 'next' } },
      { label: 'Leave lesson', action: { control: 'lesson-leave', tableId: stamp.tableId } },
    ],
  ];
  return all.filter((_, index) => componentsIn(all.slice(index)) <= room);
}

/** Outside a step that waits for its order, the screen is left as it is. `room` is for its rows. */
export function guided(context: PanelContext, screen: Screen, room: number): Screen {
  const progress = progressOf(context);
  if (!progress || progress.done) return screen;
  const { step, index } = progress;
  const wanted = wantedIn(context, progress);
  const isHome = screen.rows.some((row) => !('items' in row) && row.some(({ label }) => label === 'Suggest'));
  const rows = isHome ? homeRows(context, screen.rows, room) : screen.rows;
  const { aim } = screen;
  const shown = aimOf(context, wanted && !aim.marks?.length ? [wanted] : []);
  const unnamed = shown.targets?.filter(({ at }) => !aim.targets?.some((target) => target.at === at)) ?? [];
  return {
    ...screen,
    text: lines(
      headingOf(progress),
      index > 0 && step.position && small('A new position.'),
      lessonText(step.text),
      index === 0 && small(HINT),
    ),
    aim: {
      ...aim,
      marks: [...(aim.marks ?? []), ...(shown.marks ?? [])],
      targets: [...unnamed, ...(aim.targets ?? [])],
    },
    prompt: lines(`👉 ${lessonText(step.task)}`, screen.prompt),
    rows: withOnlyBlue(rows, wanted && leadingButton(context, wanted, rows)),
  };
}
