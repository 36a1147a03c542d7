import { percent } from '../../../engine/bots/statistics.js';
import { chanceOfFace, chanceOfSuccesses } from '../../../engine/chance/odds.js';
import { leastBy, range, sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import { choiceOf, isLocked, named, ownUnit, whyTooLate } from '../actors.js';
import { clearUp } from '../attack/clear-up.js';
import { type Position, verb } from '../events.js';
import { isShutIn } from '../shooting/targets.js';
import { campOf, type Model, POWER_NAMES, type PowerName, type State, type Unit } from '../state.js';
import { nearestSeen } from '../table/sight.js';
import {
  areBrothers,
  called,
  enemiesOf,
  figureOf,
  isSurvivor,
  kindOf,
  onTable,
  placeOf,
  unitGap,
  unitNamed,
} from '../table/units.js';
import { tryToDeny } from './denial.js';
import { sufferPerils } from './perils.js';
import { POWERS } from './powers.js';
import { masteriesIn } from './warp.js';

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
  return `${percent(works)} to cast, ${percent(chanceOfSuccesses(2, dice, chanceOfFace(6)))} of perils`;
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

export const cast = verb<{ unit: string; power: string; target: string; dice?: string }>({
  name: 'cast',
  summary: 'Spend warp dice on a psychic power',
  rule: 'Psychic powers',
  args: {
    unit: ownUnit('Who casts?', whyCannotCast),
    power: {
      form: 'name',
      option: 'with',
      prompt: 'Which power?',
      candidates: () =>
        POWER_NAMES.map((value) => ({ value, label: capitalised(value), detail: POWERS[value].summary })),
      refuse: (position, { unit, power }) => whyNotPower(position, unitNamed(position.view, unit), power as PowerName),
    },
    target: {
      form: 'name',
      option: 'target',
      prompt: 'On whom?',
      candidates({ view }, { unit: name }) {
        const unit = unitNamed(view, name);
        return sortedBy(new Set([unit, ...onTable(view)]), (other) => unitGap(view, unit, other)).map((other) =>
          choiceOf(view, other),
        );
      },
      refuse: (position, { unit, power, target }) =>
        whyNotOn(position, unitNamed(position.view, unit), power as PowerName, unitNamed(position.view, target)),
    },
    dice: {
      form: 'number',
      option: 'target',
      prompt: 'With how many dice?',
      optional: true,
      candidates: (position, { power }) =>
        range(poolOf(position)).map((index) => ({
          value: String(index + 1),
          detail: oddsText(power as PowerName, index + 1),
        })),
      refuse(position, { power, dice }) {
        const { cost } = POWERS[power as PowerName];
        return Number(dice) >= cost && Number(dice) <= poolOf(position)
          ? undefined
          : `Use from ${cost} to ${poolOf(position)} dice.`;
      },
    },
  },
  preview(position, { power, dice }) {
    const count = Number(dice ?? usualDice(poolOf(position), power as PowerName));
    return {
      text: `${POWERS[power as PowerName].summary}. ${counted(count, 'die', 'dice')}: ${oddsText(power as PowerName, count)}, which can kill the psyker.`,
    };
  },
  effect(play, args, seat) {
    const { state } = play;
    const [unit, target, power] = [unitNamed(state, args.unit), unitNamed(state, args.target), args.power as PowerName];
    const psyker = must(psykerFor(state, unit, power));
    const dice = play.dice.d6s(Number(args.dice ?? usualDice(state.warpDice[campOf(seat)], power)));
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
    clearUp(play);
  },
});
