import { chanceOfFace, chanceOfSuccesses, percent } from '../../../engine/chance/odds.js';
import { number, oneOf } from '../../../engine/orders/arguments.js';
import { leastBy, range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { clearUp } from '../rules/attack/clear-up.js';
import { nearestSeen } from '../rules/board/sight.js';
import {
  areBrothers,
  byNearness,
  called,
  enemiesOf,
  figureOf,
  isSurvivor,
  kindOf,
  named,
  onTable,
  placeOf,
} from '../rules/board/units.js';
import { sufferPerils } from '../rules/psychic/perils.js';
import { POWERS } from '../rules/psychic/powers.js';
import { masteriesIn, tryToDeny } from '../rules/psychic/warp.js';
import { isLocked, whyTooLate } from '../rules/readiness.js';
import { isShutIn } from '../rules/shooting/targets.js';
import { raiseLeaders } from '../rules/zombies/plague.js';
import type { Model, PowerName, State, Unit } from '../state.js';
import { campOf, POWER_NAMES } from '../state.js';
import { choiceOf, ownUnit, readUnit } from './arguments.js';

const HARNESS = 4;

/** The unit's best psyker that knows a power. */
function psykerFor(state: State, unit: Unit, power: PowerName): Model | undefined {
  const knowing = unit.models.filter((model) => kindOf(state, model).mastery > 0 && !model.forgotten?.includes(power));
  return leastBy(knowing, (model) => -kindOf(state, model).mastery);
}

function poolOf({ view, seat }: Position): number {
  return view.warpDice[campOf(seat)];
}

/** Enough to succeed about three times in four. */
function usualDice(pool: number, power: PowerName): number {
  return Math.min(pool, 2 * POWERS[power].cost + 1);
}

function oddsText(power: PowerName, dice: number): string {
  const works = chanceOfSuccesses(POWERS[power].cost, dice, chanceOfFace(HARNESS));
  return `${percent(works)} to cast unless denied, ${percent(chanceOfSuccesses(2, dice, chanceOfFace(6)))} of perils`;
}

function whyCannotCast({ view }: Position, unit: Unit): string | undefined {
  if (masteriesIn(view, unit).length === 0) {
    return view.zombiePlayer
      ? `${named(unit)} has no psyker.`
      : 'There are psykers only in a game with a zombie player.';
  }
  if (unit.fleeingTo) return `${named(unit)} is falling back.`;
  return isShutIn(view, unit) ? `${unit.aboard} has no fire point.` : whyTooLate(unit, 'cast');
}

function whyNotPower(position: Position, unit: Unit, power: PowerName): string | undefined {
  if (!psykerFor(position.view, unit, power)) return `${named(unit)} has forgotten ${power}.`;
  if (unit.did.cast?.includes(power)) return `${named(unit)} has already tried ${power} this turn.`;
  if (unit.aboard && power !== 'scorch') return `From inside ${unit.aboard}, a psyker can cast only Scorch.`;
  if (power === 'scorch' && isLocked(position, unit))
    return `${named(unit)} cannot scorch while it is locked in a fight.`;
  const { cost } = POWERS[power];
  return poolOf(position) < cost
    ? `${capitalised(power)} needs ${counted(cost, 'warp die', 'warp dice')}, and your side has ${poolOf(position)}.`
    : undefined;
}

function whyNotOn(position: Position, unit: Unit, power: PowerName, target: Unit): string | undefined {
  const { view } = position;
  const { on, range: inches } = POWERS[power];
  const fitting = on === 'friend' ? areBrothers(view, unit.seat, target.seat) : enemiesOf(view, unit).includes(target);
  if (!fitting) return `${capitalised(power)} is cast on ${on === 'friend' ? 'a friend' : 'an enemy'}.`;
  if (power === 'scorch' && isLocked(position, target)) return `${named(target)} is locked in a fight.`;
  const from = placeOf(view, unit, must(psykerFor(view, unit, power)));
  return target === unit || nearestSeen(view, from, target, inches)
    ? undefined
    : `The psyker cannot see ${called(target)} within ${inches}″.`;
}

export const cast = verb({
  name: 'cast',
  summary: 'Spend warp dice on a psychic power',
  rule: 'Psychic powers',
})
  .arg('unit', ownUnit('Who casts?', whyCannotCast))
  .arg(
    'power',
    oneOf({
      option: 'with',
      prompt: 'Which power?',
      candidates: () =>
        POWER_NAMES.map((value) => ({ value, label: capitalised(value), detail: POWERS[value].summary })),
      refuse: (position, power, { unit }) => whyNotPower(position, unit, power),
    }),
  )
  .arg('target', {
    form: 'name',
    option: 'target',
    prompt: 'On whom?',
    candidates: ({ view }, { unit }) => byNearness(view, unit, onTable(view)).map((other) => choiceOf(view, other)),
    names: ({ view }) => onTable(view).map(({ name }) => name),
    read: readUnit,
    refuse: (position, target, { unit, power }) => whyNotOn(position, unit, power, target),
  })
  .optional(
    'dice',
    number({
      prompt: 'With how many dice?',
      candidates: (position, { power }) =>
        range(poolOf(position)).map((index) => ({ value: String(index + 1), detail: oddsText(power, index + 1) })),
      refuse(position, dice, { power }) {
        const { cost } = POWERS[power];
        return dice >= cost && dice <= poolOf(position) ? undefined : `Use from ${cost} to ${poolOf(position)} dice.`;
      },
    }),
  )
  .does({
    preview(position, { power, dice }) {
      const count = dice ?? usualDice(poolOf(position), power);
      return {
        text: `${POWERS[power].summary}. ${counted(count, 'die', 'dice')}: ${oddsText(power, count)}, which can kill the psyker.`,
      };
    },
    effect(play, { unit, power, target, dice: count }, seat) {
      const { state } = play;
      const psyker = must(psykerFor(state, unit, power));
      const dice = play.dice.d6s(count ?? usualDice(state.warpDice[campOf(seat)], power));
      state.warpDice[campOf(seat)] -= dice.length;
      unit.did.cast = [...(unit.did.cast ?? []), power];
      // A horde that casts is still moved by the automaton.
      if (isSurvivor(unit)) unit.did.step = 'cast';

      const successes = dice.filter((face) => face >= HARNESS).length;
      const harnessed = successes >= POWERS[power].cost;
      const denial = harnessed ? tryToDeny(play, unit, kindOf(state, psyker).mastery, target, successes) : undefined;
      const result = !denial ? 'failed' : denial.denied ? 'denied' : 'worked';
      const tally = result === 'worked' ? POWERS[power].work(play, unit, psyker, target) : undefined;
      const figures = { unit: figureOf(state, unit), target: figureOf(state, target) };
      play.emit(
        { type: 'cast', ...figures, power, dice, denial: denial?.dice ?? [], result, tally },
        { affects: [target.seat] },
      );
      if (dice.filter((face) => face === 6).length >= 2) sufferPerils(play, unit, psyker);
      const fallen = clearUp(play);
      if (!isSurvivor(unit)) raiseLeaders(play, fallen);
    },
  });
