import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, waysFrom, wayTo } from '../../../engine/board/ways.js';
import type { Choice } from '../../../engine/verb.js';
import { counted } from '../../../util/words.js';
import { describeMob } from '../content/zombies.js';
import { type EventOf, figureOf } from '../events.js';
import { describeZone } from '../present/own-zone.js';
import { knows, pay, priceOf, whyCannotPay } from '../rules/actions.js';
import { carOf, mobAt, survivorNamed, zombiesAt } from '../rules/board.js';
import { joined, waysOn, whyNoZone } from '../rules/map.js';
import { view as viewOf, zonesInSight } from '../secrets.js';
import type { State, Survivor } from '../state.js';
import { actor, verb } from './arguments.js';

/** The shortest way, without zombies if one such is as short. */
function wayOf(view: State, from: Square, to: Square): Square[] {
  const shortest = wayTo(waysOn(view.map, from), to);
  const onward = (zone: Square): readonly Square[] =>
    zone === from || zombiesAt(view, zone) === 0 ? joined(view.map, zone) : [];
  const clear = wayTo(waysFrom([from], onward, shortest.length - 1), to);
  return clear.length > 0 ? clear : shortest;
}

/** Only the first zone can hold zombies to be left, since entering any ends the move. */
export function moveCost(view: State, survivor: Survivor, steps: number): number {
  const toll = knows(survivor, 'nimble') ? 0 : zombiesAt(view, survivor.at);
  return Math.ceil(steps / (knows(survivor, 'sprinter') ? 2 : 1)) + toll;
}

function upToZombies(view: State, way: readonly Square[]): Square[] {
  const stop = way.findIndex((zone, index) => index > 0 && zombiesAt(view, zone) > 0);
  return way.slice(0, stop < 0 ? undefined : stop + 1);
}

function costText(view: State, survivor: Survivor, steps: number): string {
  return counted(priceOf(survivor, moveCost(view, survivor, steps), 'scout'), 'action');
}

export function whyCannotMove(view: State, survivor: Survivor, to: Square): string | undefined {
  const { name, at } = survivor;
  if (to === at) return `${name} is already on ${to}. ${describeZone(view, survivor)}`;
  const steps = stepsTo(waysOn(view.map, at), to);
  if (!Number.isFinite(steps)) return whyNoZone(view.map, to) ?? `No open way leads from ${at} to ${to}.`;
  const short = whyCannotPay(survivor, moveCost(view, survivor, steps), 'scout');
  const zombies = zombiesAt(view, at) > 0 ? `, and each zombie on ${at} costs 1 more` : '';
  return short && `${short} ${to} is ${counted(steps, 'zone')} away${zombies}.`;
}

/** With the way, and the cost of as much of it as zombies allow. */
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

/** Walks until the way ends, zombies are entered, or the fog gives up new ones. */
function walk(state: State, survivor: Survivor, way: readonly Square[]): Pick<EventOf<'moved'>, 'way' | 'halted'> {
  const known = state.options.fog ? zonesInSight(state) : undefined;
  for (const [index, zone] of way.slice(1, -1).entries()) {
    survivor.at = zone;
    const sighted = known && zonesInSight(state).some((seen) => !known.includes(seen) && zombiesAt(state, seen) > 0);
    const halted = zombiesAt(state, zone) > 0 ? 'zombies' : sighted && 'sighting';
    if (halted) return { way: way.slice(0, index + 2), halted };
  }
  survivor.at = way.at(-1) ?? survivor.at;
  return { way: [...way] };
}

export const move = verb<{ name: string; zone: Square }>({
  name: 'move',
  summary: 'Walk, for 1 action a zone and 1 more for each zombie that you leave',
  rule: 'Moving',
  args: {
    name: actor('Who moves?', (survivor, view) =>
      carOf(view, survivor) ? `${survivor.name} is in a car: exit first.` : whyCannotPay(survivor, 1, 'scout'),
    ),
    zone: {
      form: 'square',
      option: 'target',
      prompt: 'Move where?',
      candidates({ view }, { name }) {
        const survivor = survivorNamed(view, name);
        return [...waysOn(view.map, survivor.at).keys()]
          .slice(1)
          .map((zone) => (whyCannotMove(view, survivor, zone) ? zone : destination(view, survivor, zone)));
      },
      refuse: ({ view }, { name, zone }) => whyCannotMove(view, survivorNamed(view, name), zone),
    },
  },
  preview({ view }, { name, zone }) {
    const survivor = survivorNamed(view, name);
    const way = upToZombies(view, wayOf(view, survivor.at, zone));
    const halt = way.includes(zone) ? '' : ` Zombies end the move on ${way.at(-1)}.`;
    return {
      text: `${way.join(' → ')}: ${costText(view, survivor, way.length - 1)}.${halt}`,
      marks: [{ kind: 'way', squares: way, style: 'planned' }],
      ask: halt || way.length > 2 ? 'panel' : undefined,
    };
  },
  effect(play, { name, zone }) {
    const { state } = play;
    const survivor = survivorNamed(state, name);
    const before = { ...survivor };
    const walked = walk(state, survivor, wayOf(viewOf(state), before.at, zone));
    const actions = moveCost(state, before, walked.way.length - 1);
    const cost = priceOf(survivor, actions, 'scout');
    pay(play, survivor, actions, 'scout');
    play.emit({ type: 'moved', who: figureOf(before), cost, ...walked });
    // What was glimpsed on the way is known now too.
    if (state.options.fog && walked.way.length > 2) play.dice.reveal();
  },
});
