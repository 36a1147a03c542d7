import { offerAfter } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { type Order, order, takesPiece } from '../../engine/verb.js';
import {
  LONGEST_LINE,
  type LoadedTable,
  loadTable,
  MOST_ORDERS,
  type OrderOptions,
  OUT_OF_DATE,
  orDecline,
  ownSeat,
  playPlan,
  suggestOrders,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { control, type IdArgument, integer, optional, picked, remainingText, word } from '../control.js';
import { takeBackOrder } from '../play/undo.js';
import type { Reply } from '../reply.js';
import { abilitiesOf } from './abilities.js';
import { BROWSE } from './choice-rows.js';
import type { PanelContext } from './context.js';
import { type ActingContext, contextToAct, panelOf, type Stamp } from './context.js';
import { homeScreen, OTHER_PIECES } from './home.js';
import { browseScreen, suggestionScreen } from './screens.js';
import { continueOrder, give, orCurrentPanel, showGiven, showPanel } from './show.js';

const STAMP = { tableId: word, counter: integer };

/** The digests of some orders' previews, as one word. */
const digests: IdArgument<readonly string[]> = {
  read: (words) => word.read(words).split('.'),
  write: (values) => [values.join('.')],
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
  return onTable(request, stamp, (loaded) => act(contextToAct(loaded, request.actor.userId)));
}

function giveLine(
  request: Request,
  args: Stamp & Pick<OrderOptions, 'digests'> & { line: string },
  asks: OrderOptions['asks'],
): Promise<Reply> {
  const { counter, line, digests } = args;
  return onTable(request, args, (loaded) => give(request, loaded, line, { counter, asks, digests }));
}

function browse(context: PanelContext, start: Order, column: string): Promise<Reply> {
  const verb = orDecline(verbNamed(context.game.verbs, start.verb));
  const words = orDecline(legalStart(context.position, verb, start.words));
  const offer = offerAfter(context.position, verb, words);
  return panelOf(context, browseScreen(context, { verb, words, offer }, column));
}

/** A shortcut's orders. */
const giveControl = control('give', { ...STAMP, line: remainingText }).runs((request, args) =>
  giveLine(request, args, 'panel'),
);

/** Orders that the player has typed, as into the form. */
const typedControl = control('typed', STAMP).runs((request, stamp, answers) =>
  giveLine(request, { ...stamp, line: answers.text('text') ?? '' }, 'always'),
);

/** Orders that the player has been shown, as long as they would still do the same. */
const acceptControl = control('accept', { ...STAMP, digests, line: remainingText }).runs((request, args) =>
  giveLine(request, args, 'always'),
);

/** The same, and the player has also seen the first order's warning. */
const confirmControl = control('confirm', { ...STAMP, digests, line: remainingText }).runs((request, args) =>
  giveLine(request, args, 'first-confirmed'),
);

/** Only old messages have it. It does not say what was shown beside it, so any warning is shown afresh. */
const sureControl = control('sure', { ...STAMP, line: remainingText }).runs((request, args) =>
  giveLine(request, args, 'panel'),
);

/** Goes on from the start of an order. */
const stepControl = control('step', { ...STAMP, start: picked(orderStart()) }).runs((request, { start, ...stamp }) =>
  inPosition(request, stamp, (context) =>
    start.words.at(-1) === BROWSE
      ? browse(context, { ...start, words: start.words.slice(0, -1) }, BROWSE)
      : continueOrder(request, context, start, stamp.counter),
  ),
);

/** Shows the choices in one column. Any word that names no column asks for one. */
const browseControl = control('browse', { ...STAMP, start: orderStart(1), column: picked(word) }).runs(
  (request, { start, column, ...stamp }) => inPosition(request, stamp, (context) => browse(context, start, column)),
);

/** The home screen, with a piece selected. */
const pieceControl = control('piece', { ...STAMP, piece: optional(word) }).runs((request, { piece, ...stamp }) =>
  inPosition(request, stamp, (context) => {
    const usual = piece === OTHER_PIECES && abilitiesOf(context).find(({ verb }) => takesPiece(verb));
    return usual
      ? browse(context, order(usual.verb.name), BROWSE)
      : panelOf(context, homeScreen(context, { piece, picked: true }));
  }),
);

const suggestControl = control('suggest', STAMP).runs((request, stamp) =>
  inPosition(request, stamp, async (context) => {
    const orders = (await suggestOrders(request.services, context, context.seat)).slice(0, MOST_ORDERS);
    return panelOf(context, suggestionScreen(context, orders));
  }),
);

const undoControl = control('undo', STAMP).runs((request, stamp) =>
  onTable(request, stamp, (loaded) => takeBackOrder(request, loaded, stamp.counter)),
);

const planControl = control('plan', STAMP).runs((request, stamp) =>
  onTable(request, stamp, async (loaded) => {
    const { services, actor } = request;
    return showGiven(await playPlan(services, loaded, actor, stamp.counter), actor.userId);
  }),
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

export const panelControls = [
  giveControl,
  typedControl,
  acceptControl,
  confirmControl,
  sureControl,
  stepControl,
  browseControl,
  pieceControl,
  suggestControl,
  undoControl,
  planControl,
  typeControl,
] as const;
