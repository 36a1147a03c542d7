import type { Square } from '../../../engine/board/grid.js';
import { sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { describeMob, type Mob, mobOf } from '../content/zombies.js';
import { figureOf } from '../events.js';
import { cardWarning, describeAttack } from '../present/odds.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { carOf, mobAt, namesOf, ridersOf, survivorNamed, survivorsAt, zombiesAt } from '../rules/board.js';
import { type Attack, exact, tollOf } from '../rules/combat.js';
import { isStreet, joined } from '../rules/map.js';
import { nextWoundTo } from '../rules/wounds.js';
import type { Car, State, Survivor } from '../state.js';
import { actor, verb } from './arguments.js';

const MOST_ZONES = 2;

function carDrivenBy(state: State, name: string): Car {
  return must(carOf(state, survivorNamed(state, name)));
}

export function streetsFrom(state: State, zone: Square): Square[] {
  return joined(state.map, zone).filter((next) => isStreet(state.map, next));
}

/** What the car meets in each zone that it starts in or enters. */
export function collisions(state: State, car: Car, zones: readonly Square[]): (Attack & { zone: Square })[] {
  return unique([car.at, ...zones]).map((zone) => {
    const friends = survivorsAt(state, zone).filter(({ name }) => !ridersOf(car).includes(name));
    const dice = friends.length + zombiesAt(state, zone);
    return { zone, dice, precision: 4, damage: 1, mob: mobAt(state, zone), friends };
  });
}

function frail({ walker, runner }: Mob): Mob {
  return mobOf((kind) => ({ walker, runner, fat: 0, abomination: 0 })[kind]);
}

function total(mobs: readonly Mob[]): Mob {
  return mobOf((kind) => sum(mobs.map((mob) => mob[kind] ?? 0)));
}

/** What one wound each does to those in the way, the worst first. */
function harmTo(friends: readonly Survivor[]): string[] {
  return ['kills', 'wounds', 'hits'].flatMap((harm) => {
    const names = namesOf(friends.filter((friend) => nextWoundTo(friend) === harm));
    return names.length > 0 ? `It ${harm} ${listOf(names)}!` : [];
  });
}

export const drive = verb<{ name: string; zones: readonly Square[] }>({
  name: 'drive',
  summary: 'Drive 1 or 2 street zones, running down whoever is in the way',
  rule: 'Cars',
  args: {
    name: actor('Who drives?', (survivor, view) => {
      if (carOf(view, survivor)?.driver !== survivor.name) return `${survivor.name} is not in a driver's seat.`;
      return view.mission.driving ? whyCannotPay(survivor) : 'Cars do not run in this mission.';
    }),
    zones: {
      form: 'square',
      option: 'target',
      prompt: 'Drive on to where?',
      list: true,
      candidates: ({ view }, { name, zones }) => streetsFrom(view, zones.at(-1) ?? survivorNamed(view, name).at),
      refuse({ view }, { name, zones }) {
        if (zones.length > MOST_ZONES) return `A car goes at most ${MOST_ZONES} zones for an action.`;
        const [from, to] = [zones.at(-2) ?? survivorNamed(view, name).at, must(zones.at(-1))];
        if (streetsFrom(view, from).includes(to)) return undefined;
        return `${to} is not a street next to ${from}. Name each zone on the way.`;
      },
    },
  },
  preview({ view }, { name, zones }) {
    const car = carDrivenBy(view, name);
    const met = collisions(view, car, zones).filter(({ dice }) => dice > 0);
    const friends = met.flatMap((attack) => attack.friends);
    const killed = describeMob(total(met.map(({ mob }) => frail(mob))));
    const lines =
      view.options.cars === 'dice'
        ? met.map((attack) => `On ${attack.zone}: ${describeAttack(attack)}`)
        : [killed && `It kills ${killed}.`, ...harmTo(friends), cardWarning(friends)];
    const way = [car.at, ...zones];
    return {
      text: [`${way.join(' → ')}.`, ...lines].filter(Boolean).join(' '),
      marks: [{ kind: 'way', squares: way, style: 'planned' }],
      ask: friends.length > 0 ? 'always' : undefined,
    };
  },
  effect(play, { name, zones }) {
    const { state } = play;
    const [driver, car] = [survivorNamed(state, name), carDrivenBy(state, name)];
    pay(play, driver);
    const blows = collisions(state, car, zones).map((attack) => {
      if (state.options.cars === 'damage')
        return { attack, faces: [], toll: { killed: frail(attack.mob), friendly: 0 } };
      const faces = play.dice.d6s(attack.dice);
      return { attack, faces, toll: tollOf(attack, faces.filter((face) => face >= attack.precision).length) };
    });
    const [faces, killed] = [blows.flatMap((blow) => blow.faces), total(blows.map(({ toll }) => toll.killed))];
    play.emit({ type: 'drove', who: figureOf(driver), way: [car.at, ...zones], faces, killed });
    for (const { attack, toll } of blows) {
      exact(play, driver, attack.zone, attack, toll);
      if (state.options.cars === 'dice') continue;
      for (const friend of attack.friends) state.agenda.push({ do: 'wound', name: friend.name, picked: false });
    }
    car.at = must(zones.at(-1));
    for (const rider of ridersOf(car)) survivorNamed(state, rider).at = car.at;
    if (state.options.fog) play.dice.reveal();
  },
});
