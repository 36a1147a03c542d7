import { type Mask, Paths } from '../../../../engine/board/paths.js';
import type { Dice } from '../../../../engine/chance/dice.js';
import { leastBy, sortedBy } from '../../../../util/lists.js';
import { oncePer } from '../../../../util/memo.js';
import type { Event, Play, Position } from '../../events.js';
import type { Model, State, Unit } from '../../state.js';
import { ZOMBIES } from '../../state.js';
import { approachOf, makeCharge } from '../assault/charging.js';
import { boundsOf, cellsOf, grown, squareOf, TABLE } from '../board/cells.js';
import { type Contacts, contactsIn, lockedUnits } from '../board/contact.js';
import { obstaclesFor } from '../board/obstacles.js';
import {
  boxesOf,
  centreOf,
  contactCells,
  enemiesByNearness,
  enemiesOf,
  figureOf,
  findUnit,
  gapBetween,
  isBarricade,
  isHorde,
  paintUnit,
  unitGap,
  unitsOf,
} from '../board/units.js';
import { takeStrides } from '../movement/plan.js';
import { planThroughTerrain } from '../movement/travel.js';

/** In choosing prey, the automaton reckons that a zombie can cover these inches, plus one for each player. */
const ASSUMED_MOVE = 10;
/** A zombie is engaged within these inches of a square in contact. */
const ENGAGING = 2;

/** The ways to each survivor unit and barricade. One search serves every horde, however many grunts there are. */
export class WaysToPrey {
  readonly #known = new Map<Unit, Paths>();
  readonly blocked: Mask;

  constructor(private readonly state: State) {
    this.blocked = obstaclesFor(state, { seat: ZOMBIES }, { mayTouch: 'all' }).blocked;
  }

  of(prey: Unit): Paths {
    const known = this.#known.get(prey);
    if (known) return known;
    const ring = contactCells(this.state, prey).filter((cell) => !this.blocked[cell]);
    const paths = new Paths(TABLE, ring, this.blocked);
    this.#known.set(prey, paths);
    return paths;
  }

  leadsTo(horde: Unit, prey: Unit): boolean {
    const paths = this.of(prey);
    return horde.models.some(({ at }) => Number.isFinite(paths.lengthTo(at)));
  }

  /** By the shortest way, from the horde's nearest model into contact. */
  inches(horde: Unit, prey: Unit): number {
    const paths = this.of(prey);
    return Math.min(...horde.models.map(({ at }) => paths.lengthTo(at)));
  }
}

/**
 * For a unit that zombies are already fighting: the ways round them to the free squares from which one more would be
 * engaged. A thin ring leaves many such squares, and a crowd leaves none.
 */
function waysPastCrowds(state: State, ways: WaysToPrey, touching: Contacts): (prey: Unit) => Paths | undefined {
  const round = oncePer((prey: Unit) => {
    const blocked = ways.blocked.slice();
    for (const horde of touching.keys()) if (isHorde(horde)) paintUnit(blocked, state, horde);
    const near = cellsOf(grown(boundsOf(boxesOf(state, prey)), 1 + ENGAGING));
    return new Paths(
      TABLE,
      near.filter((cell) => !blocked[cell] && ways.of(prey).lengthTo(cell) <= ENGAGING),
      blocked,
    );
  });
  return (prey) => (touching.has(prey) ? round(prey) : undefined);
}

/**
 * The nearest unit that most of the horde can get at; or else the nearest that is not buried in zombies; or else the nearest.
 * A barricade if there is no way to any.
 */
function preyFor(
  state: State,
  horde: Unit,
  ways: WaysToPrey,
  pastCrowds: (prey: Unit) => Paths | undefined,
  dice: Dice,
): Unit | undefined {
  const survivors = enemiesOf(state, horde);
  const reachable = (units: readonly Unit[]): Unit[] => units.filter((unit) => ways.leadsTo(horde, unit));
  const open = reachable(survivors);
  if (open.length === 0) {
    const toSurvivors = (wall: Unit): number => Math.min(...survivors.map((unit) => unitGap(state, wall, unit)));
    return leastBy(reachable(state.units.filter(isBarricade)), (wall) => ways.inches(horde, wall) + toSurvivors(wall));
  }
  const reach = ASSUMED_MOVE + state.players.length;
  const inchesFor = (unit: Unit, { at }: Model): number =>
    Math.max(ways.of(unit).lengthTo(at), pastCrowds(unit)?.lengthTo(at) ?? 0);
  const engageable = open.filter(
    (unit) => 2 * horde.models.filter((model) => inchesFor(unit, model) <= reach).length >= horde.models.length,
  );
  const unburied = open.filter((unit) => horde.models.some((model) => Number.isFinite(inchesFor(unit, model))));
  const choices = [engageable, unburied].find(({ length }) => length > 0) ?? open;
  const inches = choices.map((unit) => ways.inches(horde, unit));
  const tied = choices.filter((_, index) => inches[index] === Math.min(...inches));
  return tied.length > 1 ? dice.pick(tied) : tied[0];
}

/** Moves each horde that was left alone or told to hunt. One in contact with an enemy stays there. */
export function moveHordes(play: Play): void {
  const { state } = play;
  const ways = new WaysToPrey(state);
  const touching = contactsIn(state);
  const pastCrowds = waysPastCrowds(state, ways, touching);
  const idle = unitsOf(state, ZOMBIES).filter((horde) => !horde.did.step && !horde.did.held && !touching.has(horde));
  const hunts = idle.flatMap((horde) => {
    const prey = findUnit(state, horde.did.prey) ?? preyFor(state, horde, ways, pastCrowds, play.dice);
    return prey ? [{ horde, prey }] : [];
  });
  const moves: Extract<Event, { type: 'hordes-moved' }>['moves'] = [];
  // The foremost go first, to make room for those behind.
  for (const { horde, prey } of sortedBy(hunts, (hunt) => ways.inches(hunt.horde, hunt.prey))) {
    const unit = figureOf(state, horde);
    const { strides, dice } = planThroughTerrain(play, horde, { goal: ways.of(prey), manner: {} });
    takeStrides(strides);
    Object.assign(horde.did, { step: 'move', prey: prey.name });
    moves.push({ unit, to: squareOf(centreOf(state, horde)), prey: prey.name, dice });
  }
  if (moves.length > 0) play.emit({ type: 'hordes-moved', moves });
}

/** Each free horde charges its prey if a roll could reach it, or else the nearest unit that one could. */
export function chargeWithHordes(play: Play): void {
  const { state } = play;
  const survivors = enemiesOf(state, { seat: ZOMBIES }).flatMap((unit) => boxesOf(state, unit));
  const gaps = new Map(unitsOf(state, ZOMBIES).map((horde) => [horde, gapBetween(boxesOf(state, horde), survivors)]));
  const locked = lockedUnits(state);
  for (const [horde] of sortedBy(gaps, ([, inches]) => inches)) {
    if (horde.did.held || locked.has(horde) || !state.units.includes(horde)) continue;
    const prey = findUnit(state, horde.did.prey);
    const others = enemiesByNearness(state, horde);
    for (const target of prey && !prey.aboard ? [prey, ...others] : others) {
      const approach = approachOf(state, horde, target);
      if (!approach) continue;
      makeCharge(play, horde, target, approach);
      break;
    }
  }
}

export function waysToPreyAt(position: Position): WaysToPrey {
  return position.remember('ways', () => new WaysToPrey(position.view));
}
