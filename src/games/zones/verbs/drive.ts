import { square } from '../../../engine/orders/arguments.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { describeMob, mobOfAll } from '../content/zombies.js';
import { figureOf } from '../events.js';
import { cardWarning, deathWarning, describeAttack, mortalIn } from '../present/odds.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { namesOf, survivorNamed } from '../rules/board.js';
import { carOf, collisions, ridersOf, runDown, streetsFrom } from '../rules/cars.js';
import { inflict, rollAttack } from '../rules/combat.js';
import { winsByDriving } from '../rules/goal.js';
import { nextWoundTo } from '../rules/wounds.js';
import type { State, Survivor } from '../state.js';
import { ownSurvivor, verb } from './arguments.js';

const MOST_ZONES = 2;

function whyCannotDrive(view: State, survivor: Survivor): string | undefined {
  if (carOf(view, survivor)?.driver !== survivor.name) return `${survivor.name} is not in a driver's seat.`;
  return view.mission.driving ? whyCannotPay(survivor) : 'Cars do not run in this mission.';
}

/** What a wound would do to each of the survivors in the way, the worst first. */
function harmTo(friends: readonly Survivor[]): string[] {
  return ['kills', 'wounds', 'hits'].flatMap((harm) => {
    const names = namesOf(friends.filter((friend) => nextWoundTo(friend) === harm));
    return names.length > 0 ? `It ${harm} ${listOf(names)}!` : [];
  });
}

export const drive = verb({
  name: 'drive',
  summary: 'Drive 1 or 2 street zones, running down whoever is in the way',
  rule: 'Cars',
})
  .arg(
    'name',
    ownSurvivor('Who drives?', ({ view }, survivor) => whyCannotDrive(view, survivor)),
  )
  .list(
    'zones',
    square({
      prompt: 'Drive on to where?',
      candidates: ({ view }, { name: driver }, earlier) => streetsFrom(view, earlier.at(-1) ?? driver.at),
      refuse({ view }, to, { name: driver }, earlier) {
        if (earlier.length >= MOST_ZONES) return `A car goes at most ${MOST_ZONES} zones for an action.`;
        const from = earlier.at(-1) ?? driver.at;
        if (streetsFrom(view, from).includes(to)) return undefined;
        return `${to} is not a street next to ${from}. Name each zone on the way.`;
      },
    }),
  )
  .does({
    preview({ view }, { name: driver, zones }) {
      const car = must(carOf(view, driver));
      const met = collisions(view, car, zones).filter(({ dice }) => dice > 0);
      const friends = met.flatMap((attack) => attack.friends);
      const killed = describeMob(mobOfAll(met.map(({ mob }) => runDown(view, mob))));
      const lines =
        view.options.cars === 'dice'
          ? met.map((attack) => `On ${attack.zone}: ${describeAttack(attack)}`)
          : [killed && `It kills ${killed}.`, ...harmTo(friends), cardWarning(friends)];
      const mayKill =
        view.options.cars === 'dice'
          ? met.some((attack) => mortalIn(attack).length > 0)
          : friends.some((friend) => nextWoundTo(friend) === 'kills');
      const way = [car.at, ...zones];
      const wins = winsByDriving(view, car, must(zones.at(-1)));
      const harm = wins ? ['Everyone is out, and the mission is won.'] : [...lines, mayKill && deathWarning(view)];
      return {
        text: [`${way.join(' → ')}.`, ...harm].filter(Boolean).join(' '),
        marks: [{ kind: 'way', squares: way, style: 'planned' }],
        ask: friends.length > 0 && !wins ? 'always' : undefined,
      };
    },
    effect(play, { name: driver, zones }) {
      const { state } = play;
      const car = must(carOf(state, driver));
      const rolls = state.options.cars === 'dice';
      pay(play, driver);
      const blows = collisions(state, car, zones).map((attack) =>
        rolls
          ? { attack, ...rollAttack(play, attack) }
          : { attack, faces: [], casualties: { killed: runDown(state, attack.mob), friendly: 0 } },
      );
      const faces = blows.flatMap((blow) => blow.faces);
      const killed = mobOfAll(blows.map(({ casualties }) => casualties.killed));
      play.emit({ type: 'drove', who: figureOf(driver), way: [car.at, ...zones], faces, killed });
      for (const { attack, casualties } of blows) {
        inflict(play, driver, attack.zone, attack, casualties);
        if (rolls) continue;
        for (const friend of attack.friends)
          state.agenda.push({ do: 'wound', name: friend.name, picked: false, friendly: true });
      }
      car.at = zones.at(-1) ?? car.at;
      for (const rider of ridersOf(car)) survivorNamed(state, rider).at = car.at;
      if (state.options.fog) play.dice.reveal();
    },
  });
