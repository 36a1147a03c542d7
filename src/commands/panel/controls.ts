// The panel's buttons and menus. Old messages have them too, so each name keeps its meaning and its arguments.

import { isSquare } from '../../engine/board/grid.js';
import { pieceKey } from '../../engine/orders/choices.js';
import { splitOrders } from '../../engine/orders/notation.js';
import type { Order } from '../../engine/verb.js';
import {
  AlreadyDone,
  Declined,
  LONGEST_LINE,
  type LoadedTable,
  loadTable,
  MOST_ORDERS,
  type OrderOptions,
  OUT_OF_DATE,
  ownSeat,
  playPlan,
  suggestOrders,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import {
  control,
  declineUnreadableId,
  type IdArgument,
  integer,
  optional,
  picked,
  remainingText,
  remainingWords,
  word,
} from '../control.js';
import { markup } from '../format/markup.js';
import { lessonSuggestion } from '../lesson/screens.js';
import { takeBackOrder } from '../play/undo.js';
import type { Reply } from '../reply.js';
import { CONFIRMED_BY } from './actions.js';
import { workAhead } from './ahead.js';
import { type ActingContext, contextToAct, keeping, type PanelContext, type Stamp } from './context.js';
import { give, goOn, orCurrentPanel, showGiven } from './give.js';
import { afterGroup, afterShortcut, afterWords } from './next.js';
import type { Area } from './picker/areas.js';
import { piecesOf } from './pieces.js';
import { panelOf, type Screen } from './screen.js';
import { planScreen, suggestionScreen } from './screens/confirm.js';
import { homeScreen } from './screens/home.js';
import { otherOrdersScreen } from './screens/orders.js';
import { gatheringScreen, piecesScreen } from './screens/pieces.js';
import { showPanel } from './show.js';

const KEPT_SIGN = '@';

/** Its sign tells it from the words that follow, since most ids lack it. */
const kept: IdArgument<string | undefined> & { readonly leftOutBy: 'any' } = {
  read: (words) => (words[0]?.startsWith(KEPT_SIGN) ? word.read(words).slice(KEPT_SIGN.length) : undefined),
  write: (piece) => (piece === undefined ? [] : [KEPT_SIGN + piece]),
  leftOutBy: 'any',
};

const STAMP = { tableId: word, counter: integer, kept };
/** In the menus of old messages, the item that led to the choices for which there was no room. */
const THE_REST = '…';

/** Some words as one. */
function joinedBy(separator: string): IdArgument<readonly string[]> {
  return { read: (words) => word.read(words).split(separator), write: (values) => [values.join(separator)] };
}

export const digests = joinedBy('.');

/** `a1:e5`, or `*` for the whole board. */
const area: IdArgument<Area | null> = {
  read(words) {
    const [from = '', to = ''] = word.read(words).split(':');
    if (from === '*') return null;
    return isSquare(from) && isSquare(to) ? { from, to } : declineUnreadableId();
  },
  write: (value) => [value ? `${value.from}:${value.to}` : '*'],
};

/** The start of an order, which takes all the words that are left but the last `leaving`. */
function orderStart(leaving = 0): IdArgument<Order> {
  return {
    read: (words) => ({ verb: word.read(words), words: words.splice(0, words.length - leaving) }),
    write: ({ verb, words }) => [verb, ...words],
  };
}

/** Acts on a button's table. If the button is out of date, shows the current panel instead. */
async function onTable(
  request: Request,
  { tableId, counter }: Stamp,
  act: (loaded: LoadedTable) => Promise<Reply> | Reply,
): Promise<Reply> {
  const { userId } = request.actor;
  const loaded = await loadTable(request.services, tableId);
  if (ownSeat(loaded.table, userId).counter !== counter) return showPanel(loaded, userId, { note: OUT_OF_DATE });
  return orCurrentPanel(request, loaded, () => act(loaded));
}

/** The same, for what starts from the seat's position. */
function inPosition(
  request: Request,
  stamp: Stamp,
  act: (context: ActingContext) => Promise<Reply> | Reply,
): Promise<Reply> {
  return onTable(request, stamp, (loaded) => act(keeping(contextToAct(loaded, request.actor.userId), stamp.kept)));
}

function showScreen(
  request: Request,
  stamp: Stamp,
  screenOf: (context: PanelContext) => Promise<Screen> | Screen,
): Promise<Reply> {
  return inPosition(request, stamp, async (context) => {
    await workAhead(context);
    return panelOf(context, await screenOf(context));
  });
}

function giveLine(
  request: Request,
  args: Stamp & Pick<OrderOptions, 'digests'> & { line: string },
  asks: OrderOptions['asks'],
): Promise<Reply> {
  const { counter, line, digests, kept } = args;
  return onTable(request, args, (loaded) => give(request, loaded, line, { counter, asks, digests, kept }));
}

/** A shortcut's orders. */
const giveControl = control('give', { ...STAMP, line: remainingText }).runs((request, { line, ...stamp }) =>
  inPosition(request, stamp, async (context) => goOn(request, context, await afterShortcut(context, line))),
);

/** Only old messages have it. It does not say what was shown beside it, so any warning is shown afresh. */
const sureControl = control('sure', { ...STAMP, line: remainingText }).runs((request, args) =>
  giveLine(request, args, 'panel'),
);

/** Orders that the player has been shown, as long as they would still do the same. */
const acceptControl = control('accept', { ...STAMP, digests, line: remainingText }).runs((request, args) =>
  giveLine(request, args, CONFIRMED_BY.accept),
);

/** The same, and the player has also seen the first order's warning. */
const confirmControl = control('confirm', { ...STAMP, digests, line: remainingText }).runs((request, args) =>
  giveLine(request, args, CONFIRMED_BY.confirm),
);

/** The same, and the player has seen the warning of each order that has a digest. */
const agreeControl = control('agree', { ...STAMP, digests, line: remainingText }).runs((request, args) =>
  giveLine(request, args, CONFIRMED_BY.agree),
);

const typeControl = control('type', { ...STAMP, line: optional(remainingText) }).opens(
  (_, { line = '', ...stamp }) => ({
    title: 'Your orders',
    action: { control: 'typed', ...stamp },
    fields: [
      {
        type: 'paragraph',
        name: 'text',
        label: 'One a line, or with ; between them',
        hint: 'A verb and its words. /help lists this game’s.',
        value: line,
        longest: LONGEST_LINE,
      },
    ],
  }),
);

/** Orders that were typed, into the form or a command. Whatever stops them, the form can be opened on them again. */
const typedControl = control('typed', { ...STAMP, line: optional(remainingText) }).runs(
  async (request, { tableId, counter, line }, answers) => {
    const typed = line ?? answers.text('text') ?? '';
    const loaded = await loadTable(request.services, tableId);
    try {
      return await give(request, loaded, typed, { counter, asks: 'always' });
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      const unplayed =
        error instanceof AlreadyDone ? undefined : splitOrders(loaded.game.verbs, typed).join('; ') || undefined;
      const current = await loadTable(request.services, tableId);
      return showPanel(current, request.actor.userId, { note: markup(error.phrase), unplayed });
    }
  },
);

/** Goes on from the start of an order. */
const stepControl = control('step', { ...STAMP, start: picked(orderStart()) }).runs((request, { start, ...stamp }) => {
  const words = start.words.filter((each) => each !== THE_REST);
  return inPosition(request, stamp, (context) => goOn(request, context, afterWords(context, { ...start, words }, {})));
});

/** The same, but it asks before it gives the order. */
const askControl = control('ask', { ...STAMP, start: orderStart() }).runs((request, { start, ...stamp }) =>
  inPosition(request, stamp, (context) => goOn(request, context, afterWords(context, start, { ask: true }))),
);

/** The choices for an order's next word, in one part of the board. */
const aimControl = control('aim', { ...STAMP, area, start: orderStart() }).runs((request, { start, area, ...stamp }) =>
  inPosition(request, stamp, (context) =>
    goOn(request, context, afterWords(context, start, { ask: true }), area ?? undefined),
  ),
);

/** Only old messages have it. The same for one column; any word that names no column means the whole board. */
const browseControl = control('browse', { ...STAMP, start: orderStart(1), column: picked(word) }).runs(
  (request, { start, column, ...stamp }) => {
    const area = isSquare(`${column}1`) ? { from: `${column}1`, to: `${column}999` } : undefined;
    return inPosition(request, stamp, (context) =>
      goOn(request, context, afterWords(context, start, { ask: true }), area),
    );
  },
);

/** The home screen, with a piece selected. */
const pieceControl = control('piece', { ...STAMP, piece: optional(word) }).runs((request, { piece, ...stamp }) =>
  showScreen(request, stamp, (context) =>
    piece === THE_REST ? piecesScreen(context) : homeScreen(context, { piece, picked: true }),
  ),
);

const piecesControl = control('pieces', { ...STAMP, area: optional(area) }).runs((request, { area, ...stamp }) =>
  showScreen(request, stamp, (context) => piecesScreen(context, area ?? undefined)),
);

/** The same, for more pieces to add to a group. */
const gatherControl = control('gather', { ...STAMP, area, group: remainingWords }).runs(
  (request, { area, group, ...stamp }) =>
    showScreen(request, stamp, (context) => gatheringScreen(context, group, area ?? undefined)),
);

const otherControl = control('other', { ...STAMP, piece: optional(word) }).runs((request, { piece, ...stamp }) =>
  showScreen(request, stamp, (context) =>
    otherOrdersScreen(
      context,
      piecesOf(context).find((each) => pieceKey(each) === piece),
    ),
  ),
);

/** The pieces that were picked for one order. */
const severalControl = control('several', { ...STAMP, group: picked(remainingWords) }).runs(
  (request, { group, ...stamp }) =>
    inPosition(request, stamp, async (context) => goOn(request, context, await afterGroup(context, group))),
);

const groupControl = control('group', { ...STAMP, group: joinedBy(','), area, start: orderStart() }).runs(
  (request, { group, area, start, ...stamp }) =>
    inPosition(request, stamp, async (context) =>
      goOn(request, context, await afterGroup(context, group, start), area ?? undefined),
    ),
);

const suggestControl = control('suggest', STAMP).runs((request, stamp) =>
  inPosition(request, stamp, async (context) => {
    if (context.table.lesson) return lessonSuggestion(context);
    const orders = await request.slowly('Thinking', () => suggestOrders(request.services, context, context.seat));
    // The seat may have moved on meanwhile.
    return onTable(request, stamp, async () =>
      panelOf(context, await suggestionScreen(context, orders.slice(0, MOST_ORDERS))),
    );
  }),
);

const undoControl = control('undo', STAMP).runs((request, stamp) =>
  onTable(request, stamp, (loaded) => takeBackOrder(request, loaded, stamp)),
);

const planControl = control('plan', STAMP).runs((request, stamp) =>
  onTable(request, stamp, async (loaded) => {
    const { services, actor } = request;
    return showGiven(request, await playPlan(services, loaded, actor, stamp.counter));
  }),
);

const askPlanControl = control('ask-plan', STAMP).runs((request, stamp) => showScreen(request, stamp, planScreen));

export const panelControls = [
  giveControl,
  sureControl,
  acceptControl,
  confirmControl,
  agreeControl,
  typeControl,
  typedControl,
  stepControl,
  askControl,
  aimControl,
  browseControl,
  pieceControl,
  piecesControl,
  gatherControl,
  otherControl,
  severalControl,
  groupControl,
  suggestControl,
  undoControl,
  planControl,
  askPlanControl,
] as const;
