// A lesson is played on the real panel. This adds its step to whichever screen the learner is on.

import type { Aim } from '../../engine/aim.js';
import { orderOf } from '../../engine/lesson.js';
import { pieceIn } from '../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../engine/orders/foresight.js';
import { legalOrder, verbOf } from '../../engine/orders/legality.js';
import { parseOrder, splitOrders } from '../../engine/orders/notation.js';
import { MOVE, orderText, takesPiece } from '../../engine/verb.js';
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

function headingOf({ lesson, index, step }: Progress): string {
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
  const buttons = rows.flatMap(buttonsIn).filter((each) => 'action' in each && !each.disabled);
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

function buttonsIn(row: Row): readonly Button[] {
  return 'items' in row ? [] : row;
}

/** A step takes one order, so a shortcut that gives several is no use. */
function givesSeveral({ game }: PanelContext, button: Button): boolean {
  return 'action' in button && 'line' in button.action && splitOrders(game.verbs, button.action.line ?? '').length > 1;
}

/** One of the likeliest choices for the selected piece, which the home screen offers unasked. */
function isLikelyChoice({ game }: PanelContext, button: Button): boolean {
  const start = 'action' in button && 'start' in button.action && button.action.start;
  return !!start && start.words.length > Number(takesPiece(verbOf(game, start)));
}

/** The likeliest choices ask a question of their own, and mark the picture, so they stay only where the step is among them. */
function lessonHome(context: PanelContext, home: Screen, wanted: Foreseen | undefined, room: number): Screen {
  const { stamp } = context;
  // Suggest gives the step's order, even on a side that plays without hints.
  const usable = (button: Button): Button => (button.label === 'Suggest' ? { ...button, disabled: false } : button);
  const single = home.rows.map((row) =>
    'items' in row ? row : row.filter((each) => !givesSeveral(context, each)).map(usable),
  );
  const leading = wanted && leadingButton(context, wanted, single);
  const isAsked = leading !== undefined && isLikelyChoice(context, leading);
  const rows: Row[] = [
    ...single.filter((row) => isAsked || 'items' in row || !row.every((each) => isLikelyChoice(context, each))),
    [
      { label: 'Skip step', action: { control: 'lesson-step', ...stamp, to: 'next' } },
      { label: 'Leave lesson', action: { control: 'lesson-leave', tableId: stamp.tableId } },
    ],
  ];
  const { selected, others, legal, targets } = home.aim;
  return {
    aim: {
      selected,
      others,
      legal: isAsked || wanted?.order.verb === MOVE ? legal : undefined,
      targets: targets?.filter(({ label }) => isAsked && label),
    },
    prompt: isAsked ? home.prompt : '',
    rows: rows.filter((_, index) => componentsIn(rows.slice(index)) <= room),
  };
}

/** Draws the wanted order, unless the screen shows an order of the learner's. */
function withWanted(context: PanelContext, aim: Aim, wanted: Foreseen | undefined): Aim {
  if (!wanted || aim.marks?.length) return aim;
  const { marks, targets = [] } = aimOf(context, [wanted]);
  const unmarked = targets.filter(({ at }) => !aim.targets?.some((target) => target.at === at));
  return { ...aim, marks, targets: [...unmarked, ...(aim.targets ?? [])] };
}

/** Outside a step that waits for its order, the screen is left as it is. `room` is for its rows. */
export function guided(context: PanelContext, usual: Screen, room: number): Screen {
  const progress = progressOf(context);
  if (!progress || progress.done) return usual;
  const { step, index } = progress;
  const wanted = wantedIn(context, progress);
  const isHome = usual.rows.flatMap(buttonsIn).some(({ label }) => label === 'Suggest');
  const { aim, prompt, rows } = isHome ? lessonHome(context, usual, wanted, room) : usual;
  const aside = index === 0 ? HINT : step.position && 'This is a new position.';
  return {
    text: lines(headingOf(progress), lessonText(step.text), aside && small(aside)),
    aim: withWanted(context, aim, wanted),
    prompt: lines(`👉 ${lessonText(step.task)}`, prompt),
    rows: withOnlyBlue(rows, wanted && leadingButton(context, wanted, rows)),
  };
}
