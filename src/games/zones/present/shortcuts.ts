import type { Shortcut } from '../../../engine/game.js';
import { groupedBy } from '../../../util/lists.js';
import { destinationOf, nextFor } from '../bots/normal.js';
import type { Position } from '../events.js';
import { hasBegun } from '../rules/actions.js';
import { survivorsOf } from '../rules/board.js';
import { choiceFor } from '../rules/turns.js';
import type { Survivor } from '../state.js';

/** Each survivor's likely next order. Those bound for one zone go together. */
export function shortcuts({ view, seat }: Position): Shortcut[] {
  if (choiceFor(view, seat)) return [];
  const nextForEach = (survivors: Survivor[]): Shortcut[] => survivors.flatMap((each) => nextFor(view, each) ?? []);
  const likely = nextForEach(survivorsOf(view, seat));
  if (view.options.order === 'strict') {
    // Once another survivor acts, one who has begun loses the actions that they have left, so offer only theirs.
    const ongoing = nextForEach(survivorsOf(view, seat).filter(hasBegun));
    return ongoing.length > 0 ? ongoing : likely;
  }
  return [...groupedBy(likely, (next) => destinationOf(next) ?? next.label)].flatMap(([zone, group]) => {
    const orders = group.flatMap((next) => next.orders);
    const who =
      group.length === survivorsOf(view, seat).length ? 'All' : orders.map(({ words }) => words[0]).join(', ');
    return group.length > 1 ? { label: `${who} → ${zone}`, orders, sure: true } : group;
  });
}
