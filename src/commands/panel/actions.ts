import { digestOf, type Foreseen } from '../../engine/orders/foresight.js';
import { lineOf, type Order } from '../../engine/verb.js';
import type { Action } from '../control.js';
import type { Button } from '../reply.js';
import type { PanelContext } from './context.js';

/** Goes on from the start of an order, or gives it if it is whole. */
export function stepAction({ stamp }: PanelContext, start: Order): Action {
  return { control: 'step', ...stamp, start };
}

/** Gives orders that the player has been shown, warnings and all, as long as they would still do the same. */
export function agreeAction({ stamp }: PanelContext, orders: readonly Order[], shown: readonly Foreseen[]): Action {
  return { control: 'agree', ...stamp, digests: shown.map(digestOf), line: lineOf(orders) };
}

/** To the home screen, with a piece selected. On every other screen it is first in the last row. */
export function backButton({ stamp }: PanelContext, piece = stamp.kept): Button {
  // The copy tells it from a button that selects the same piece.
  return { label: 'Back', action: { control: 'piece', ...stamp, kept: undefined, piece, copy: 0 } };
}

/** What each control that gives orders with their digests says that the player has confirmed. */
export const CONFIRMED_BY = { accept: 'always', confirm: 'first-confirmed', agree: 'all-confirmed' } as const;
