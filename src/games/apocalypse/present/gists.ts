import type { InBrief } from '../../../engine/events.js';
import { type Count, countOf, fateTopics, type Gist, healthTopic, placeTopic } from '../../../engine/gists.js';
import { sum } from '../../../util/lists.js';
import type { Damage, Event, Fate, Figure, Tally, Test } from '../events.js';
import { called, isBarricade, isHorde, isSurvivor, named } from '../rules/board/units.js';
import { ZOMBIES } from '../state.js';

type Of<T extends Event['type']> = Extract<Event, { type: T }>;
type Toll = Pick<Tally, 'wounds' | 'slain' | 'hull'>;

const A_HORDE = countOf(1, 'horde', 'a horde');

export const DAMAGE: Readonly<Record<Damage, string>> = {
  shaken: 'was shaken',
  stunned: 'was stunned',
  disarmed: 'lost a weapon',
  immobilised: 'was immobilised',
  exploded: 'exploded',
  wrecked: 'was wrecked',
};

export const FATES: Readonly<Record<Fate, string>> = {
  'wiped out': 'perished',
  'fled the table': 'fled the table',
  trapped: 'found no way out, and perished',
  'run down': 'perished in flight',
  'torn down': 'came down',
};

/** What a unit did on passing and on failing. */
export const TESTS: Readonly<Record<Test, readonly [string, string]>> = {
  fear: ['faced the dead without fear', 'fought in fear'],
  morale: ['stood firm', 'broke'],
  regroup: ['regrouped', 'failed to regroup'],
  pinning: ['scrambled clear', 'went to ground, pinned'],
};

/** Survivors' units have capitals, so that one called "keepers" reads as a name in a list. */
function nameOf(unit: Figure): string {
  return isSurvivor(unit) ? named(unit) : called(unit);
}

function lossOf({ wounds, slain, hull }: Toll): { did: string; what: Count[] } {
  if (hull) return { did: 'lost', what: countOf(wounds, 'hull point', 'a hull point') };
  if (slain > 0) return { did: 'lost', what: countOf(slain, 'model', 'a model') };
  return { did: 'took', what: countOf(wounds, 'wound', 'a wound') };
}

/** The zombies' dead are counted as the `slayer`'s kills, and the survivors' as each unit's losses. */
function toll(target: Figure, tally: Toll, slayer?: string): Gist[] {
  if (isHorde(target)) {
    const what = countOf(tally.slain, 'zombie');
    return what.length > 0 ? [{ ...(slayer && { who: slayer }), did: 'slew', what, seats: [ZOMBIES] }] : [];
  }
  const loss = { who: nameOf(target), ...lossOf(tally), topics: [healthTopic(target.name)] };
  if (loss.what.length === 0) return [];
  return [isBarricade(target) ? { ...loss, seats: [] } : { ...loss, weight: 'notable', seats: [target.seat] }];
}

function noise(grunts: number): Gist[] {
  return grunts > 0
    ? [{ who: 'the noise', did: 'called up', what: countOf(grunts, 'more grunt'), weight: 'minor' }]
    : [];
}

/** A volley that slays nothing still counts, so that a turn of them reads "shot no zombies". */
function shot({ target, tally, noise: { grunts } }: Of<'shot'>): Gist[] {
  const what = [{ one: '1 zombie', many: 'zombies', count: tally.slain }];
  const kills = isHorde(target) ? [{ did: 'shot', what, seats: [ZOMBIES] }] : toll(target, tally);
  return [...kills, ...noise(grunts)];
}

function moved({ unit, gait, inches }: Of<'moved'>): Gist[] {
  if (gait === 'consolidated' || Math.round(inches) === 0) return [];
  if (isHorde(unit)) return [{ who: A_HORDE, did: 'moved', weight: 'minor' }];
  const move = { who: nameOf(unit), topics: [placeTopic(unit.name)] };
  if (gait === 'fell back') return [{ ...move, did: gait, weight: 'notable', seats: [unit.seat] }];
  return [{ ...move, did: gait === 'disengaged' || gait === 'got out' ? gait : 'moved', weight: 'minor' }];
}

function charged({ unit, target, reached }: Of<'charged'>): Gist[] {
  if (!reached) return [{ who: countOf(1, 'charge', 'a charge'), did: 'fell short', weight: 'filler' }];
  return [{ who: isHorde(unit) ? 'the dead' : nameOf(unit), did: 'charged', what: nameOf(target), seats: [] }];
}

function fought({ blows }: Of<'fought'>): Gist[] {
  const tolls = blows.flatMap(({ target, tally }) => toll(target, tally, 'the survivors'));
  const units = blows.flatMap(({ unit, target }) => [unit, target].filter((each) => !isHorde(each)));
  return tolls.length > 0 ? tolls : [{ who: units.map(nameOf), did: 'came through unharmed', weight: 'filler' }];
}

function tested({ unit, test, passed }: Of<'tested'>): Gist[] {
  const deed = { who: nameOf(unit), did: TESTS[test][Number(!passed)] ?? '' };
  if (test === 'fear') return passed ? [] : [{ ...deed, weight: 'filler' }];
  // A unit that breaks, or fails to regroup, is told as falling back.
  return (test === 'regroup' && passed) || (test === 'pinning' && !passed) ? [{ ...deed, weight: 'notable' }] : [];
}

function damaged(event: Of<'damaged'>): Gist[] {
  const { unit, damage } = event;
  const deed = { who: nameOf(unit), did: DAMAGE[damage], seats: [unit.seat] };
  const topicOf = (kind: string): string => `${unit.name} ${kind}`;
  if (!isWreck(event)) return [{ ...deed, weight: 'notable', topics: [topicOf(damage)] }];
  return [{ ...deed, weight: 'major', topics: [...fateTopics(unit.name), ...Object.keys(DAMAGE).map(topicOf)] }];
}

function lost({ unit, how }: Of<'lost'>): Gist[] {
  const fate = { did: FATES[how], topics: fateTopics(unit.name) };
  if (isHorde(unit)) return [{ who: A_HORDE, did: 'was wiped out', seats: [ZOMBIES] }];
  return [{ who: nameOf(unit), ...fate, weight: isBarricade(unit) ? 'notable' : 'major' }];
}

function cast({ unit, target, power, result, tally }: Of<'cast'>): Gist[] {
  const who = nameOf(unit);
  if (result !== 'worked') return [{ who, did: 'failed to cast', what: power, weight: 'minor' }];
  return [{ who, did: 'cast', what: `${power} on ${nameOf(target)}` }, ...(tally ? toll(target, tally) : [])];
}

function gistsOf(event: Event): Gist[] | undefined {
  switch (event.type) {
    case 'merged':
    case 'warp-dice':
    case 'healed':
      return [];
    case 'rolled-off':
      return [{ who: `the ${event.first}`, did: 'won the roll to begin' }];
    case 'spawned':
      return [{ who: countOf(sum(event.edges.map(({ placed }) => placed)), 'grunt'), did: 'came out of the fog' }];
    case 'summoned':
      return [{ who: 'the First Zombie', did: 'came in', what: `on ${event.at}`, weight: 'notable' }];
    case 'moved':
      return moved(event);
    case 'stuck':
      return [{ who: nameOf(event.unit), did: 'could not get clear' }];
    case 'hordes-moved': {
      const who = countOf(event.moves.filter(({ unit, to }) => to !== unit.at).length, 'horde', 'a horde');
      return who.length > 0 ? [{ who, did: 'shambled closer', weight: 'minor' }] : [];
    }
    case 'steered':
      return [{ did: event.prey ? 'steered' : 'held back', what: A_HORDE, weight: 'minor' }];
    case 'joined': {
      const did = { attached: 'joined', detached: 'left', embarked: 'got into' }[event.how];
      return [{ who: nameOf(event.unit), did, what: nameOf(event.host), weight: 'minor' }];
    }
    case 'shot':
      return shot(event);
    case 'overwatch':
      return event.volleys.flatMap((volley) => [
        ...toll(event.target, volley.tally, 'overwatch'),
        ...noise(volley.noise.grunts),
      ]);
    case 'heard':
      return noise(event.noise.grunts);
    case 'charged':
      return charged(event);
    case 'fought':
      return fought(event);
    case 'harmed':
      return toll(event.unit, event, event.by);
    case 'damaged':
      return damaged(event);
    case 'tested':
      return tested(event);
    case 'lost':
      return lost(event);
    case 'plague': {
      const who = countOf(event.risen.length, 'Brute', 'a Brute');
      return who.length > 0 ? [{ who, did: 'rose from the fallen', weight: 'notable', seats: [ZOMBIES] }] : [];
    }
    case 'built': {
      const what = countOf(event.barricades.length, 'barricade', 'a barricade');
      const who = nameOf(event.unit);
      return [
        what.length > 0
          ? { who, did: 'put up', what, weight: 'notable' }
          : { who, did: 'failed to build', weight: 'filler' },
      ];
    }
    case 'repaired': {
      const did = event.mended > 0 ? 'repaired' : 'failed to repair';
      return [{ who: nameOf(event.unit), did, what: nameOf(event.target), weight: 'minor' }];
    }
    case 'cast':
      return cast(event);
    case 'perils':
      return [{ who: nameOf(event.unit), did: 'met the perils of the warp', seats: [event.unit.seat] }];
    default:
      return undefined;
  }
}

export function isWreck({ damage }: Of<'damaged'>): boolean {
  return damage === 'exploded' || damage === 'wrecked';
}

/** The last seat to end a turn sets off every seat's noise and morale, the fights, and perhaps the zombies' turn. */
function underOf(event: Event): string | undefined {
  switch (event.type) {
    case 'spawned':
    case 'hordes-moved':
    case 'overwatch':
      return ZOMBIES;
    case 'charged':
    case 'heard':
      return event.unit.seat;
    case 'fought':
      return 'fights';
    case 'tested':
      return event.test === 'fear' ? 'fights' : event.test === 'regroup' ? event.unit.seat : undefined;
    default:
      return undefined;
  }
}

export function inBrief(event: Event): InBrief {
  const death = event.type === 'lost' || (event.type === 'damaged' && isWreck(event));
  return { gists: gistsOf(event), under: underOf(event), ...(death && { death }) };
}
