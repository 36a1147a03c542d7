import { choicesAfter } from '../../../engine/orders/choices.js';
import { type Order, order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { campOf } from '../state.js';
import { cast } from '../verbs/cast.js';

/** With fewer, a casting is not worth the try. */
const FEWEST_DICE = 2;

/** The first power that a psyker can use, on its nearest target. */
export function castingOf(position: Position): Order | undefined {
  if (position.view.warpDice[campOf(position.seat)] < FEWEST_DICE) return undefined;
  const words: string[] = [];
  while (words.length < 3) {
    const [choice] = choicesAfter(position, cast, words);
    if (!choice) return undefined;
    words.push(choice.value);
  }
  return order('cast', ...words);
}
