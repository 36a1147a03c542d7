import { Paths } from '../../../engine/board/paths.js';
import type { Dice } from '../../../engine/chance/dice.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { approachOf, makeCharge } from '../assault/charging.js';
import type { Event, Play } from '../events.js';
import { takeStrides } from '../movement/plan.js';
import { planThroughTerrain } from '../movement/travel.js';
import type { State, Unit } from '../state.js';
import { ZOMBIES } from '../state.js';
import { cellsOf, grown, squareOf, TABLE } from '../table/cells.js';
import { contactsIn, lockedUnits } from '../table/contact.js';
import { obstaclesFor } from '../table/obstacles.js';
import { boxesOf, centreOf, enemiesOf, figureOf, findUnit, isBarricade, unitGap, unitsOf } from '../table/units.js';

/** The automaton assumes a move of this, plus the number of players. */
const ASSUMED_MOVE = 10;

/** The ways to each survivor unit and barricade. One search serves every horde, however many grunts there are. */
export class Scents {
  readonly #known = new Map<Unit, Paths>();
  readonly #blocked: Uint8Array;

  constructor(private readonly state: State) {
    this.#blocked = obstaclesFor(state, { seat: ZOMBIES }, { mayTouch: 'all' }).blocked;
  }

  of(prey: Unit): Paths {
    const known = this.#known.get(prey);
    if (known) return known;
    const ring = boxesOf(this.state, prey).flatMap((box) => cellsOf(grown(box, 1)));
    const paths = new Paths(
      TABLE,
      ring.filter((cell) => !this.#blocked[cell]),
      this.#blocked,
    );
    this.#known.set(prey, paths);
    return paths;
  }

  /** By the shortest way, from the horde's nearest model into contact. */
  inches(horde: Unit, prey: Unit): number {
    const paths = this.of(prey);
    return Math.min(...horde.models.map(({ at }) => paths.lengthTo(at)));
  }
}

/** The nearest unit that most of the horde can get at, or the nearest of all; a barricade if there is no way to any. */
function preyFor(state: State, horde: Unit, scents: Scents, dice: Dice): Unit | undefined {
  const survivors = enemiesOf(state, horde);
  const reachable = (units: readonly Unit[]): Unit[] =>
    units.filter((unit) => Number.isFinite(scents.inches(horde, unit)));
  const open = reachable(survivors);
  if (open.length === 0) {
    const toSurvivors = (wall: Unit): number => Math.min(...survivors.map((unit) => unitGap(state, wall, unit)));
    return leastBy(
      reachable(state.units.filter(isBarricade)),
      (wall) => scents.inches(horde, wall) + toSurvivors(wall),
    );
  }
  const reach = ASSUMED_MOVE + state.players.length;
  const engageable = open.filter(
    (unit) => 2 * horde.models.filter(({ at }) => scents.of(unit).lengthTo(at) <= reach).length >= horde.models.length,
  );
  const choices = engageable.length > 0 ? engageable : open;
  const least = Math.min(...choices.map((unit) => scents.inches(horde, unit)));
  const tied = choices.filter((unit) => scents.inches(horde, unit) === least);
  return tied.length > 1 ? dice.pick(tied) : tied[0];
}

/** Moves each horde that was left alone or told to hunt. One in contact with an enemy stays there. */
export function moveHordes(play: Play): void {
  const { state } = play;
  const scents = new Scents(state);
  const touching = contactsIn(state);
  const idle = unitsOf(state, ZOMBIES).filter((horde) => !horde.did.step && !horde.did.held && !touching.has(horde));
  const hunts = idle.flatMap((horde) => {
    const prey = findUnit(state, horde.did.prey) ?? preyFor(state, horde, scents, play.dice);
    return prey ? [{ horde, prey }] : [];
  });
  const moves: Extract<Event, { type: 'hordes-moved' }>['moves'] = [];
  // The foremost go first, to make room for those behind.
  for (const { horde, prey } of sortedBy(hunts, (hunt) => scents.inches(hunt.horde, hunt.prey))) {
    const unit = figureOf(state, horde);
    const { strides, dice } = planThroughTerrain(play, horde, { goal: scents.of(prey), manner: {} });
    takeStrides(strides);
    Object.assign(horde.did, { step: 'move', prey: prey.name });
    moves.push({ unit, to: squareOf(centreOf(state, horde)), prey: prey.name, dice });
  }
  if (moves.length > 0) play.emit({ type: 'hordes-moved', moves });
}

/** Each free horde charges its prey if a roll could reach it, or else the nearest unit that one could. */
export function chargeWithHordes(play: Play): void {
  const { state } = play;
  const nearness = (horde: Unit): number =>
    Math.min(...enemiesOf(state, horde).map((unit) => unitGap(state, unit, horde)));
  const locked = lockedUnits(state);
  for (const horde of sortedBy(unitsOf(state, ZOMBIES), nearness)) {
    if (horde.did.held || locked.has(horde) || !state.units.includes(horde)) continue;
    const prey = findUnit(state, horde.did.prey);
    const others = sortedBy(enemiesOf(state, horde), (unit) => unitGap(state, unit, horde));
    for (const target of prey && !prey.aboard ? [prey, ...others] : others) {
      const approach = approachOf(state, horde, target);
      if (!approach) continue;
      makeCharge(play, horde, target, approach);
      break;
    }
  }
}
