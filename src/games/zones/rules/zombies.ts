import type { Square } from '../../../engine/board/grid.js';
import { range, unique } from '../../../util/lists.js';
import { type Kind, kindsIn, type Mob, mobOfAll, recounted, sizeOf, zombieOf } from '../content/zombies.js';
import type { Play } from '../events.js';
import { emitAt, isShown } from '../secrets.js';
import type { State, Step, StepOf } from '../state.js';
import { addZombies, figuresLeft, infestedZones, mobAt, namesOf, removeZombies, survivorsAt } from './board.js';
import { courseFrom } from './lures.js';
import { joined } from './map.js';

/** The steps in which every zombie of these kinds takes its first action, then those with a second, and so on. */
export function activation({ mission }: State, kinds: readonly Kind[], more: { roused?: true } = {}): Step[] {
  const actionsOf = (kind: Kind): number => zombieOf(mission, kind).actions;
  return range(Math.max(...kinds.map(actionsOf))).map((taken) => ({
    do: 'attack',
    kinds: kinds.filter((kind) => actionsOf(kind) > taken),
    ...more,
  }));
}

/** The kinds that had too few figures to split evenly act again. */
export function rouse(play: Play, { kinds }: StepOf<'rouse'>): Step[] {
  // In fog, a shortage would tell how many figures are hidden.
  play.emit({ type: 'roused', kinds, shortage: !play.state.options.fog });
  return activation(play.state, kinds, { roused: true });
}

/** Once for each kind, when the activation that is under way has ended. */
function rouseLater({ agenda }: State, kinds: readonly Kind[]): void {
  const found = agenda.findIndex((step) => ['rouse', 'spawn', 'event', 'pursuit', 'new-round'].includes(step.do));
  const index = found < 0 ? agenda.length : found;
  const next = agenda[index];
  if (next?.do === 'rouse') next.kinds = unique([...next.kinds, ...kinds]);
  else agenda.splice(index, 0, { do: 'rouse', kinds: [...kinds] });
}

function groupsOf(state: State, kinds: readonly Kind[]): { at: Square; mob: Mob }[] {
  return infestedZones(state)
    .map((at) => ({ at, mob: recounted(mobAt(state, at), (count, kind) => (kinds.includes(kind) ? count : 0)) }))
    .filter(({ mob }) => sizeOf(mob) > 0);
}

/**
 * Every zombie in a zone with survivors spends its action on attacking, even if fewer would kill them. The others
 * advance.
 */
export function attack(play: Play, { kinds, roused }: StepOf<'attack'>): Step[] {
  const { state } = play;
  const attackers = groupsOf(state, kinds).filter(({ at }) => survivorsAt(state, at).length > 0);
  const hits = attackers.map(({ at, mob }): Step => {
    play.emit({ type: 'attacked', at, mob });
    return { do: 'hits', among: namesOf(survivorsAt(state, at)), hits: sizeOf(mob), damage: 1 };
  });
  return [...hits, { do: 'advance', kinds, except: attackers.map(({ at }) => at), roused }];
}

/** Every group's way is worked out before any group moves. */
export function advance({ state }: Play, { kinds, except, roused }: StepOf<'advance'>): Step[] {
  return groupsOf(state, kinds)
    .filter(({ at }) => !except.includes(at))
    .map(({ at, mob }) => ({ do: 'march', from: at, mob, roused, ...courseFrom(state, at) }));
}

/** What `split: add` needs to make the groups equal. */
function lacking(state: State, { mob, towards: { length: ways } }: StepOf<'march'>): Mob {
  if (state.options.split !== 'add' || ways < 2) return {};
  return recounted(mob, (count, kind) => (kind === 'abomination' ? 0 : (ways - (count % ways)) % ways));
}

/** As much of that as there are figures for. */
function reinforcements(state: State, step: StepOf<'march'>): Mob {
  return recounted(lacking(state, step), (count, kind) => Math.min(figuresLeft(state, kind), count));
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
      mob: recounted(all, (count) => Math.ceil(Math.max(0, count - index) / towards.length)),
      blocked: !joined(state.map, from).includes(to),
    }))
    .filter((part) => sizeOf(part.mob) > 0);

  const wanted = lacking(state, step);
  const short = kindsIn(wanted).filter((kind) => added[kind] !== wanted[kind]);
  if (short.length > 0 && !step.roused) rouseLater(state, short);
  addZombies(state, from, added);
  emitAt(play, from, { type: 'marched', from, mob, lures, parts, added, chosen });
  for (const part of parts.filter(({ blocked }) => !blocked)) {
    removeZombies(state, from, part.mob);
    addZombies(state, part.to, part.mob);
    if (!isShown(state, from)) emitAt(play, part.to, { type: 'emerged', at: part.to, mob: part.mob });
  }
}
