// The figures in a scene: the survivors' and zombies' tokens, and each survivor's card below the board.

import type { Colour, Faction, Meter, Card as Panel, Token } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import { type Card, faceOf } from '../content/cards.js';
import { LEVELS } from '../content/levels.js';
import { characterOf } from '../content/roster.js';
import { kindsIn, nameOf, zombieOf } from '../content/zombies.js';
import { actionsLeft, allowanceOf } from '../rules/actions.js';
import { infestedZones, mobAt } from '../rules/board.js';
import { carOf, ridersOf } from '../rules/cars.js';
import { skillsOnOffer } from '../rules/experience.js';
import { HANDS, RESERVE } from '../rules/inventory.js';
import { seatsToAct } from '../rules/turns.js';
import { FATAL } from '../rules/wounds.js';
import { type Car, SEATS, type State, type Survivor } from '../state.js';

type Slot = { icon: string; name: string } | null;

const COLOURS: readonly Colour[] = ['blue', 'orange', 'purple', 'teal', 'pink', 'white'];
const TRACK_END = 50;
const WOUND = { icon: 'bleeding-wound', name: 'wound' };

const STANDARD_FACTIONS: Readonly<Record<string, Faction>> = {
  ...Object.fromEntries(SEATS.map((seat): [string, Faction] => [seat, { colour: colourOf(seat), shape: 'circle' }])),
  walker: { colour: 'green', shape: 'hexagon' },
  runner: { colour: 'yellow', shape: 'diamond' },
  fat: { colour: 'grey', shape: 'square' },
  abomination: { colour: 'red', shape: 'shield' },
};

/** For a mission's own kinds, in order. No survivor has these shapes, and no standard kind these colours. */
const OWN_FACTIONS: readonly Faction[] = [
  { colour: 'pink', shape: 'diamond' },
  { colour: 'teal', shape: 'hexagon' },
  { colour: 'white', shape: 'shield' },
  { colour: 'purple', shape: 'square' },
];

export function factionsOf({ mission }: State): Record<string, Faction> {
  const own = mission.zombies.map(({ name }, index) => [name, must(OWN_FACTIONS[index])] as const);
  return { ...STANDARD_FACTIONS, ...Object.fromEntries(own) };
}

export function colourOf(seat: string): Colour {
  return COLOURS[SEATS.findIndex((each) => each === seat)] ?? 'white';
}

function metersOf(survivor: Survivor): { harm: Meter; energy: Meter } {
  return {
    harm: { name: 'wounds', value: survivor.wounds, of: FATAL },
    energy: { name: 'actions', value: actionsLeft(survivor), of: allowanceOf(survivor) },
  };
}

function vehicleKey({ cars }: State, car: Car): string {
  return `car ${cars.indexOf(car) + 1}`;
}

export function carTokens(state: State): Token[] {
  return state.cars.map((car) => ({
    at: car.at,
    name: 'car',
    icon: 'city-car',
    colour: 'white',
    vehicle: ridersOf(car).length > 0 ? vehicleKey(state, car) : undefined,
  }));
}

export function survivorTokens(state: State): Token[] {
  return state.survivors.map((survivor) => {
    const { name, at, seat, done, wounds } = survivor;
    const car = carOf(state, survivor);
    const badge =
      car?.driver === name ? { icon: 'steering-wheel', name: 'driving' } : { icon: 'car-seat', name: 'passenger' };
    return {
      at,
      name,
      icon: characterOf(name).icon,
      faction: seat,
      code: [...name].slice(0, 4).join(''),
      harm: wounds > 0 ? metersOf(survivor).harm : undefined,
      badges: car ? [badge] : [],
      vehicle: car && vehicleKey(state, car),
      spent: done && !state.ending,
    };
  });
}

export function zombieTokens(state: State): Token[] {
  return infestedZones(state).flatMap((at) =>
    kindsIn(mobAt(state, at)).map((kind) => {
      const { icon } = zombieOf(state.mission, kind);
      return { at, name: nameOf(kind), icon, faction: kind, count: mobAt(state, at)[kind] };
    }),
  );
}

/** A wound lies in the reserve if there is room, else in a hand. */
function slotsOf({ mission }: State, { hands, reserve, wounds }: Survivor): Panel['slots'] {
  const row = (cards: readonly Card[], size: number, wounded: boolean): Slot[] =>
    range(size).map((index) => {
      const card = cards[index];
      if (card) return { icon: faceOf(mission, card).icon, name: card };
      return wounded && index === size - 1 ? WOUND : null;
    });
  return [
    { name: 'Hands', items: row(hands, HANDS, wounds > 0 && reserve.length === RESERVE) },
    { name: 'Reserve', items: row(reserve, RESERVE, wounds > 0) },
  ];
}

export function survivorCards(state: State): Panel[] {
  const acting = state.ending ? [] : seatsToAct(state);
  const alive = state.survivors.map((survivor): Panel => {
    const { name, seat, xp, skills } = survivor;
    const known = [...skills, ...(skillsOnOffer(survivor).length > 0 ? ['a skill to pick'] : [])];
    return {
      title: name,
      icon: characterOf(name).icon,
      faction: seat,
      lines: known.length > 0 ? [capitalised(known.join(', '))] : [],
      ...metersOf(survivor),
      track: { name: 'experience', value: xp, of: Math.max(xp, TRACK_END), stages: LEVELS },
      slots: slotsOf(state, survivor),
      active: acting.includes(seat),
    };
  });
  const fallen = state.dead.map(({ name, seat }) => ({
    title: name,
    icon: 'tombstone',
    faction: seat,
    lines: ['Dead'],
  }));
  return [...alive, ...fallen];
}
