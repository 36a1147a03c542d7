import type { Order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { called, pieceAt, rowOf } from '../rules/board.js';

export function reasonFor({ view }: Position, orders: readonly Order[]): string {
  const first = (verb: string): Order | undefined => orders.find((order) => order.verb === verb);
  const [from = '', target = ''] = (first('bite') ?? first('shove'))?.words ?? [];
  const [actor, victim] = [pieceAt(view, from), pieceAt(view, target)];
  if (view.stage !== 'play') return 'Whatever is left is put down at random, which favours nobody.';
  if (first('escape')) return 'The helicopter is within reach this turn, and escaping wins.';
  if (first('bite')) return `${victim?.name ?? 'A survivor'} is within reach, and a bite holds them in place.`;
  if (first('horde')) return 'Zombies that each go for the nearest survivor get the most bites.';
  if (first('spawn')) return 'A new zombie costs nothing, and can act from your next turn.';
  if (first('shove')) {
    return victim && actor?.heldBy.includes(victim.id)
      ? `Only a shove breaks the hold of ${called(victim)}.`
      : 'A shove puts a zombie further off, or clears the way to row 8.';
  }
  const move = first('move');
  if (!move) return 'No order is left that would gain anything.';
  const [start = '', end = ''] = move.words;
  if (pieceAt(view, start)?.kind === 'zombie') return `No survivor can be bitten yet, so it closes in to ${end}.`;
  return rowOf(end) > rowOf(start)
    ? `Running to ${end} gains the most ground towards row 8 for the bites that it risks.`
    : `The way north is blocked or dangerous, and ${end} is a better place to try it from.`;
}
