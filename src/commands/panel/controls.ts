import { offerAfter } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { takesPiece } from '../../engine/verb.js';
import { suggestOrders } from '../../tables/bots/bot-turns.js';
import { type Giving, LONGEST_LINE, MOST_ORDERS, seatToAct } from '../../tables/play/orders.js';
import { playPlan } from '../../tables/play/plans.js';
import { orDecline } from '../../tables/refusal.js';
import { tableById } from '../../tables/storage/finding.js';
import type { Control, Request } from '../command.js';
import type { ControlName, Reply } from '../reply.js';
import { undo } from '../undo.js';
import { abilitiesOf } from './abilities.js';
import { BROWSE } from './choosing.js';
import { type Desk, DIGEST_SEPARATOR, deskOf, panelOf } from './context.js';
import { homeScreen, OTHER_PIECES } from './home.js';
import { continueOrder, give, orCurrentPanel, showGiven } from './show.js';
import { browseScreen, suggestionScreen } from './steps.js';

type Act = (request: Request, tableId: string, counter: number, args: readonly string[]) => Promise<Reply>;

function panelControl(name: ControlName, act: Act): Control {
  return {
    name,
    run: (request, [tableId = '', counter, ...args]) =>
      orCurrentPanel(request, tableId, () => act(request, tableId, Number(counter), args)),
  };
}

/** A control that starts from the position, checked afresh. */
function deskControl(
  name: ControlName,
  show: (desk: Desk, args: readonly string[], request: Request) => Promise<Reply> | Reply,
): Control {
  return panelControl(name, async (request, tableId, counter, args) => {
    const open = await tableById(request.club, tableId);
    return show(deskOf(open, seatToAct(open.table, request.actor.userId, counter)), args, request);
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

function browse(desk: Desk, [name = '', ...rest]: readonly string[]): Promise<Reply> {
  const verb = orDecline(verbNamed(desk.game.verbs, name));
  const words = orDecline(legalStart(desk.at, verb, rest.slice(0, -1)));
  return panelOf(desk, browseScreen(desk, { verb, words, offer: offerAfter(desk.at, verb, words) }, rest.at(-1) ?? ''));
}

export const panelControls: readonly Control[] = [
  givingControl('give', 'panel'),
  givingControl('typed', 'always'),
  checkedControl('accept', 'always'),
  checkedControl('confirm', 'first-confirmed'),
  // Only old messages have it. It does not say what was shown beside it, so any warning is shown afresh.
  givingControl('sure', 'panel'),
  deskControl('step', (desk, args, request) =>
    args.at(-1) === BROWSE ? browse(desk, args) : continueOrder(request, desk, args, desk.seat.counter),
  ),
  deskControl('browse', browse),
  deskControl('piece', (desk, [piece]) => {
    const usual = piece === OTHER_PIECES && abilitiesOf(desk).find(({ verb }) => takesPiece(verb));
    return usual ? browse(desk, [usual.verb.name, BROWSE]) : panelOf(desk, homeScreen(desk, { piece, picked: true }));
  }),
  deskControl('suggest', async (desk, _, { club }) => {
    const orders = (await suggestOrders(club, desk, desk.seat)).slice(0, MOST_ORDERS);
    return panelOf(desk, suggestionScreen(desk, orders));
  }),
  panelControl('undo', undo),
  panelControl('plan', async ({ club, actor }, tableId, counter) =>
    showGiven(await playPlan(club, tableId, actor, counter), actor.userId),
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
