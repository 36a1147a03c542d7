import type { Square } from '../../../engine/board/grid.js';
import { square } from '../../../engine/orders/arguments.js';
import type { Choice } from '../../../engine/verb.js';
import { counted } from '../../../util/words.js';
import { describeMob } from '../content/zombies.js';
import { figureOf } from '../events.js';
import { describeZone } from '../present/own-zone.js';
import { pay, priceOf, whyCannotPay } from '../rules/actions.js';
import { mobAt } from '../rules/board.js';
import { carOf } from '../rules/cars.js';
import { waysOn } from '../rules/map.js';
import { moveCost, upToZombies, walk, wayOf, whyCannotMove } from '../rules/moving.js';
import { view as viewOf } from '../secrets.js';
import type { State, Survivor } from '../state.js';
import { ownSurvivor, verb } from './arguments.js';

function costText(view: State, survivor: Survivor, steps: number): string {
  return counted(priceOf(survivor, moveCost(view, survivor, steps), 'move'), 'action');
}

/** A zone as a choice: the way there, and what the move costs up to where zombies would end it. */
function destination(view: State, survivor: Survivor, zone: Square): Choice {
  const [, ...way] = upToZombies(view, wayOf(view, survivor.at, zone));
  const [end = zone, ...passed] = way.toReversed();
  const zombies = describeMob(mobAt(view, end));
  const detail = [
    passed.length > 0 && `by ${passed.toReversed().join(', ')}`,
    zombies && (end === zone ? `into ${zombies}` : `stopped on ${end} by ${zombies}`),
  ];
  const label = `${zone} · ${costText(view, survivor, way.length)}`;
  return { value: zone, label, detail: detail.filter(Boolean).join(', ') || undefined };
}

export const move = verb({
  name: 'move',
  summary: 'Walk, for 1 action a zone and 1 more for each zombie that you leave',
  rule: 'Moving',
})
  .arg(
    'name',
    ownSurvivor('Who moves?', ({ view }, survivor) =>
      carOf(view, survivor) ? `${survivor.name} is in a car: exit first.` : whyCannotPay(survivor, 1, 'move'),
    ),
  )
  .arg(
    'zone',
    square({
      prompt: 'Move where?',
      candidates: ({ view }, { name: survivor }) =>
        [...waysOn(view.map, survivor.at).keys()]
          .slice(1)
          .map((zone) => (whyCannotMove(view, survivor, zone) ? zone : destination(view, survivor, zone))),
      refuse({ view }, zone, { name: survivor }) {
        const reason = whyCannotMove(view, survivor, zone);
        return zone === survivor.at ? `${reason} ${describeZone(view, survivor)}` : reason;
      },
    }),
  )
  .does({
    preview({ view }, { name: survivor, zone }) {
      const way = upToZombies(view, wayOf(view, survivor.at, zone));
      const halt = way.includes(zone) ? '' : ` Zombies end the move on ${way.at(-1)}.`;
      return {
        text: `${way.join(' → ')}: ${costText(view, survivor, way.length - 1)}.${halt}`,
        marks: [{ kind: 'way', squares: way, style: 'planned' }],
        ask: halt || way.length > 2 ? 'panel' : undefined,
      };
    },
    effect(play, { name: survivor, zone }) {
      const { state } = play;
      const before = { ...survivor };
      // The way is chosen from what the players know, so that it does not swerve round zombies in the fog.
      const walked = walk(state, survivor, wayOf(viewOf(state), before.at, zone));
      const actions = moveCost(state, before, walked.way.length - 1);
      const cost = priceOf(survivor, actions, 'move');
      pay(play, survivor, actions, 'move');
      play.emit({ type: 'moved', who: figureOf(before), cost, ...walked });
      // The players have also seen whatever was in sight of the zones on the way.
      if (state.options.fog && walked.way.length > 2) play.dice.reveal();
    },
  });
