import type { Spot } from '../../../engine/aim.js';
import type { Shortcut } from '../../../engine/game.js';
import { digestOf, foresee } from '../../../engine/orders/foresight.js';
import { legalOrder, verbOf } from '../../../engine/orders/legality.js';
import { lineOf, type Order } from '../../../engine/verb.js';
import { planForNow, tipFor } from '../../../tables/index.js';
import type { Action } from '../../control.js';
import { type Button, inRows } from '../../reply.js';
import type { PanelContext } from '../context.js';
import { buttonLabel } from '../picker/labels.js';
import { spotsIn } from '../pieces.js';

const MOST_ROWS = 3;

/** The game's shortcuts that begin with a legal order, with no line of orders twice. */
function shortcutsOf({ game, position }: PanelContext): Shortcut[] {
  const legal = game.advice
    .shortcuts(position)
    .filter(({ orders: [first] }) => first && legalOrder(game, position, first).ok);
  return legal.filter(
    (shortcut) => legal.find(({ orders }) => lineOf(orders) === lineOf(shortcut.orders)) === shortcut,
  );
}

/** One that is `sure` skips the preview, if it is harmless and can be undone. */
function actionOf({ game, position, stamp }: PanelContext, { orders, sure }: Shortcut): Action {
  const foreseen = sure ? foresee(game, position, orders) : [];
  const line = lineOf(orders);
  return sure && foreseen.every(({ preview, final }) => !final && preview.ask !== 'always')
    ? { control: 'accept', ...stamp, digests: foreseen.map(digestOf), line }
    : { control: 'give', ...stamp, line };
}

/** A plan that cannot be undone is shown first, unless one of its orders will stop it with a warning anyway. */
function planAction({ game, position, stamp }: PanelContext, orders: readonly Order[]): Action {
  const foreseen = foresee(game, position, orders);
  const asks = foreseen.some(({ final }) => final) && foreseen.every(({ preview }) => preview.ask !== 'always');
  return { control: asks ? 'ask-plan' : 'plan', ...stamp };
}

/**
 * The top of the home screen, with the best in blue, and what its buttons name on the board. A shortcut gives way to a
 * button `beside` it that has its label.
 */
export function shortcutsOn(
  context: PanelContext,
  beside: readonly Button[],
  unplayed?: string,
): { rows: Button[][]; pieces: Spot[]; targets: Spot[] } {
  const { table, game, seat, position, stamp } = context;
  const buttons: { label: string; action: Action; shortcut?: Shortcut }[] = [];
  if (unplayed)
    buttons.push({ label: 'Correct my orders', action: { control: 'type', ...stamp, line: unplayed, copy: 0 } });
  const plan = planForNow(table, seat);
  if (plan) buttons.push({ label: 'Play my plan', action: planAction(context, plan.orders) });
  const tip = tipFor(table, seat);
  if (tip) buttons.push({ label: 'Play the proposal', action: { control: 'give', ...stamp, line: tip.line, copy: 0 } });
  for (const shortcut of shortcutsOf(context).filter(({ label }) => beside.every((other) => other.label !== label)))
    buttons.push({ label: buttonLabel(shortcut.label), action: actionOf(context, shortcut), shortcut });
  const rows = inRows(buttons).slice(0, MOST_ROWS);
  const named = rows.flat().flatMap(({ shortcut }) => {
    const [first] = shortcut?.orders ?? [];
    return first ? spotsIn(position, verbOf(game, first), first.words) : [];
  });
  return {
    rows: rows.map((row) =>
      row.map((button) => ({
        label: button.label,
        action: button.action,
        style: button === buttons[0] ? 'primary' : undefined,
      })),
    ),
    pieces: named.flatMap(({ piece }) => piece),
    targets: named.flatMap(({ targets }) => targets),
  };
}
