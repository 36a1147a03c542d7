import type { Square } from '../../../engine/board/grid.js';
import { type Kind, kindsIn, type Mob, mobOf, mobOfAll, sizeOf } from '../content/zombies.js';
import type { Play } from '../events.js';
import { emitAt, isShown } from '../secrets.js';
import type { State, Step, StepOf } from '../state.js';
import { addZombies, figuresLeft, infestedZones, mobAt, namesOf, removeZombies, survivorsAt } from './board.js';
import { courseFrom } from './lures.js';
import { joined } from './map.js';

/** The steps in which every zombie of these kinds takes its action, and every runner a second. */
export function activation(kinds: readonly Kind[]): Step[] {
  const again: Step[] = kinds.includes('runner') ? [{ do: 'attack', kinds: ['runner'] }] : [];
  return [{ do: 'attack', kinds: [...kinds] }, ...again];
}

function groupsOf(state: State, kinds: readonly Kind[]): { at: Square; mob: Mob }[] {
  return infestedZones(state)
    .map((at) => ({ at, mob: mobOf((kind) => (kinds.includes(kind) ? mobAt(state, at)[kind] : 0)) }))
    .filter(({ mob }) => sizeOf(mob) > 0);
}

/**
 * Every zombie in a zone with survivors spends its action on attacking, even if fewer would kill them. The others
 * advance.
 */
export function attack(play: Play, { kinds }: StepOf<'attack'>): Step[] {
  const { state } = play;
  const attackers = groupsOf(state, kinds).filter(({ at }) => survivorsAt(state, at).length > 0);
  const hits = attackers.map(({ at, mob }): Step => {
    play.emit({ type: 'attacked', at, mob });
    return { do: 'hits', among: namesOf(survivorsAt(state, at)), hits: sizeOf(mob), damage: 1 };
  });
  return [...hits, { do: 'advance', kinds, except: attackers.map(({ at }) => at) }];
}

/** Every group's way is worked out before any group moves. */
export function advance({ state }: Play, { kinds, except }: StepOf<'advance'>): Step[] {
  return groupsOf(state, kinds)
    .filter(({ at }) => !except.includes(at))
    .map(({ at, mob }) => ({ do: 'march', from: at, mob, ...courseFrom(state, at) }));
}

/** What `split: add` brings in to make the groups equal. */
function reinforcements(state: State, { mob, towards: { length: ways } }: StepOf<'march'>): Mob {
  if (state.options.split !== 'add' || ways < 2) return {};
  return mobOf((kind) => Math.min(figuresLeft(state, kind), (ways - ((mob[kind] ?? 0) % ways)) % ways));
}

/** Whether a group that splits cannot split evenly, so that somebody must say where the odd zombies go. */
export function hasOddOnes(state: State, step: StepOf<'march'>): boolean {
  const all = mobOfAll([step.mob, reinforcements(state, step)]);
  return step.towards.length > 1 && kindsIn(all).some((kind) => (all[kind] ?? 0) % step.towards.length > 0);
}

/** Moves a group one zone, split evenly among `towards`. Any odd zombies take the ways that come first there. */
export function march(play: Play, step: StepOf<'march'>, towards: readonly Square[], chosen: boolean): void {
  const { state } = play;
  const { from, mob, lures } = step;
  const added = reinforcements(state, step);
  const all = mobOfAll([mob, added]);
  const parts = towards
    .map((to, index) => ({
      to,
      mob: mobOf((kind) => Math.ceil(Math.max(0, (all[kind] ?? 0) - index) / towards.length)),
      blocked: !joined(state.map, from).includes(to),
    }))
    .filter((part) => sizeOf(part.mob) > 0);

  addZombies(state, from, added);
  emitAt(play, from, { type: 'marched', from, mob, lures, parts, added, chosen });
  for (const part of parts.filter(({ blocked }) => !blocked)) {
    removeZombies(state, from, part.mob);
    addZombies(state, part.to, part.mob);
    if (!isShown(state, from)) emitAt(play, part.to, { type: 'emerged', at: part.to, mob: part.mob });
  }
}
