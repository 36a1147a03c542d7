import { offerAfter } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { takesPiece } from '../../engine/verb.js';
import { suggestOrders } from '../../tables/bots/bot-turns.js';
import { type Giving, LONGEST_LINE, MOST_ORDERS, seatToAct } from '../../tables/play/orders.js';
import { playPlan } from '../../tables/play/plans.js';
import { orDecline } from '../../tables/refusal.js';
import { tableById } from '../../tables/storage/loading.js';
import type { Control, Request } from '../command.js';
import { undo } from '../play/undo.js';
import type { ControlName, Reply } from '../reply.js';
import { abilitiesOf } from './abilities.js';
import { BROWSE } from './choice-rows.js';
import { contextOf, DIGEST_SEPARATOR, type PanelContext, panelOf } from './context.js';
import { homeScreen, OTHER_PIECES } from './home.js';
import { browseScreen, suggestionScreen } from './screens.js';
import { continueOrder, give, orCurrentPanel, showGiven } from './show.js';

type Act = (request: Request, tableId: string, counter: number, args: readonly string[]) => Promise<Reply>;

function panelControl(name: ControlName, act: Act): Control {
  return {
    name,
    run: (request, [tableId = '', counter, ...args]) =>
      orCurrentPanel(request, tableId, () => act(request, tableId, Number(counter), args)),
  };
}

/** A control that starts from the position, checked afresh. */
function contextControl(
  name: ControlName,
  show: (context: PanelContext, args: readonly string[], request: Request) => Promise<Reply> | Reply,
): Control {
  return panelControl(name, async (request, tableId, counter, args) => {
    const open = await tableById(request.services, tableId);
    return show(contextOf(open, seatToAct(open.table, request.actor.userId, counter)), args, request);
  });
}

function givingControl(name: ControlName, asks: Giving['asks']): Control {
  return panelControl(name, (request, tableId, counter, args) =>
    give(request, tableId, args.join(' '), { counter, asks }),
  );
}

/** A control that `checkedAction` drew. */
function checkedControl(name: ControlName, asks: Giving['asks']): Control {
  return panelControl(name, (request, tableId, counter, [digests = '', ...line]) =>
    give(request, tableId, line.join(' '), { counter, asks, digests: digests.split(DIGEST_SEPARATOR) }),
  );
}

function browse(context: PanelContext, [name = '', ...rest]: readonly string[]): Promise<Reply> {
  const verb = orDecline(verbNamed(context.game.verbs, name));
  const words = orDecline(legalStart(context.position, verb, rest.slice(0, -1)));
  return panelOf(
    context,
    browseScreen(context, { verb, words, offer: offerAfter(context.position, verb, words) }, rest.at(-1) ?? ''),
  );
}

export const panelControls: readonly Control[] = [
  givingControl('give', 'panel'),
  givingControl('typed', 'always'),
  checkedControl('accept', 'always'),
  checkedControl('confirm', 'first-confirmed'),
  // Only old messages have it. It does not say what was shown beside it, so any warning is shown afresh.
  givingControl('sure', 'panel'),
  contextControl('step', (context, args, request) =>
    args.at(-1) === BROWSE ? browse(context, args) : continueOrder(request, context, args, context.seat.counter),
  ),
  contextControl('browse', browse),
  contextControl('piece', (context, [piece]) => {
    const usual = piece === OTHER_PIECES && abilitiesOf(context).find(({ verb }) => takesPiece(verb));
    return usual
      ? browse(context, [usual.verb.name, BROWSE])
      : panelOf(context, homeScreen(context, { piece, picked: true }));
  }),
  contextControl('suggest', async (context, _, { services }) => {
    const orders = (await suggestOrders(services, context, context.seat)).slice(0, MOST_ORDERS);
    return panelOf(context, suggestionScreen(context, orders));
  }),
  panelControl('undo', undo),
  panelControl('plan', async ({ services, actor }, tableId, counter) =>
    showGiven(await playPlan(services, tableId, actor, counter), actor.userId),
  ),
  {
    name: 'type',
    form: ([tableId = '', counter = '', ...line]) => ({
      title: 'Your orders',
      action: ['typed', tableId, counter],
      label: 'One a line, or with ; between them',
      hint: 'A verb and its words. /help lists this game’s.',
      value: line.join(' '),
      longest: LONGEST_LINE,
    }),
  },
];
