import { SIDES } from '../../engine/board/grid.js';
import { END } from '../../engine/verb.js';
import { listOf } from '../../util/words.js';
import { fightAll } from './assault/fights.js';
import { type Play, verb } from './events.js';
import { guestsOf, part } from './movement/attach.js';
import { fallBack, testAfterLosses, tryToRegroup } from './movement/fall-back.js';
import { beHeardMoving } from './movement/noise.js';
import { rollWarpDice } from './psychic/warp.js';
import { recover } from './recovery.js';
import { priorityTargets } from './shooting/priority.js';
import { bestTarget, fireAtWill } from './shooting/shoot.js';
import { campInTurn, campOf, ROUNDS, roundOf, type State, ZOMBIES } from './state.js';
import { lockedUnits } from './table/contact.js';
import { isBarricade, isSurvivor, kindOf, unitsOf, warlordOf } from './table/units.js';
import { anyWarlordLives, extracted, isInZone } from './victory.js';
import { chargeWithHordes, moveHordes } from './zombies/automaton.js';
import { mergeHordes } from './zombies/hordes.js';
import { roomAt, spawnGrunts, summonFirstZombie } from './zombies/spawn.js';

const LAST_TURN = 2 * ROUNDS - 1;

/** Models that outlive the unit they joined are their own player's again. */
function freeOrphans(state: State): void {
  for (const { seat } of state.players) {
    const orphans = guestsOf(state, seat).filter(
      ({ host }) => !host.models.some((model) => kindOf(state, model).home === host.name),
    );
    for (const { name } of orphans) part(state, seat, name);
  }
}

function openSurvivorsTurn(play: Play): void {
  const { state } = play;
  freeOrphans(state);
  for (const unit of state.units.filter(({ fleeingTo }) => fleeingTo)) {
    if (tryToRegroup(play, unit)) unit.did.regrouped = true;
    else {
      unit.did.moved = 0;
      fallBack(play, unit);
    }
  }
  const seats = state.players.map(({ seat }) => seat);
  state.awaited = seats.filter((seat) => unitsOf(state, seat).length > 0 || guestsOf(state, seat).length > 0);
}

function openZombiesTurn(play: Play): void {
  const { state } = play;
  spawnGrunts(play, roundOf(state));
  if (state.firstZombieToCome && !state.zombiePlayer) {
    summonFirstZombie(play, play.dice.pick(SIDES.flatMap((side) => roomAt(state, side))));
  }
  mergeHordes(play);
  state.awaited = state.zombiePlayer ? [ZOMBIES] : [];
}

/** All that is rolled once a side's last seat has ended. */
function closeTurn(play: Play): void {
  const { state } = play;
  const camp = campInTurn(state);
  for (const unit of state.units.filter(isSurvivor)) beHeardMoving(play, unit);
  const locked = lockedUnits(state);
  for (const unit of state.units.filter((each) => isSurvivor(each) && !locked.has(each))) testAfterLosses(play, unit);
  if (camp === 'zombies') {
    state.firstZombieToCome = false;
    moveHordes(play);
    mergeHordes(play);
    chargeWithHordes(play);
  }
  fightAll(play);
  mergeHordes(play);
  for (const unit of state.units) if (!isBarricade(unit) && campOf(unit.seat) === camp) recover(play, unit);
}

/** Plays on from the start of a turn until somebody is needed, or the game is over. */
export function openTurn(play: Play): void {
  const { state } = play;
  for (const unit of state.units) unit.did = {};
  if (campInTurn(state) === 'zombies') openZombiesTurn(play);
  else openSurvivorsTurn(play);
  if (!anyWarlordLives(state)) state.awaited = [];
  else if (state.awaited.length > 0) rollWarpDice(play, campInTurn(state));
  else finishTurn(play);
}

function finishTurn(play: Play): void {
  const { state } = play;
  closeTurn(play);
  if (!anyWarlordLives(state)) return;
  if (state.turn === LAST_TURN)
    return play.emit({ type: 'extracted', armies: extracted(state).map(({ army }) => army) });
  state.turn++;
  openTurn(play);
}

export const end = verb({
  name: END,
  summary: 'Finish your sitting; fights are rolled when your side has finished',
  rule: 'Turns',
  args: {},
  preview(position) {
    const { view, seat } = position;
    if (seat === ZOMBIES) return undefined;
    if (roundOf(view) === ROUNDS && warlordOf(view, seat) && !isInZone(view, seat)) {
      return { text: 'Your warlord is outside the extraction zone, and this is your last sitting.', ask: 'always' };
    }
    const idle = unitsOf(view, seat).filter((unit) => !unit.did.step && bestTarget(position, unit));
    return idle.length > 0
      ? { text: `You could still shoot with ${listOf(idle.map(({ name }) => name))}.`, ask: 'panel' }
      : undefined;
  },
  effect(play, _, seat) {
    const { state } = play;
    if (seat !== ZOMBIES) fireAtWill(play, seat, (position, unit) => priorityTargets(position, unit)[0]);
    state.awaited = state.awaited.filter((other) => other !== seat);
    if (state.awaited.length === 0) finishTurn(play);
  },
});
