import { SIDES } from '../../../engine/board/grid.js';
import type { Play } from '../events.js';
import type { State } from '../state.js';
import { campInTurn, campOf, ROUNDS, roundOf, ZOMBIES } from '../state.js';
import { fightAll } from './assault/fights.js';
import { partiesOf, separate } from './attachments.js';
import { lockedUnits } from './board/contact.js';
import { isBarricade, isSurvivor, kindOf, unitsOf } from './board/units.js';
import { fallBack, testAfterLosses, tryToRegroup } from './movement/fall-back.js';
import { makeMovementNoise } from './movement/noise.js';
import { rollWarpDice } from './psychic/warp.js';
import { recover } from './recovery.js';
import { anyWarlordLives, extracted } from './victory.js';
import { chargeWithHordes, moveHordes } from './zombies/automaton.js';
import { mergeHordes } from './zombies/hordes.js';
import { roomAt, spawnGrunts, summonFirstZombie } from './zombies/spawn.js';

const LAST_TURN = 2 * ROUNDS - 1;

/** Attached models become their own unit again once all the models of the unit that they joined are dead. */
function freeOrphans(state: State): void {
  for (const { seat } of state.players) {
    const orphans = partiesOf(state, seat).filter(
      ({ host }) => !host.models.some((model) => kindOf(state, model).home === host.name),
    );
    for (const party of orphans) separate(state, seat, party);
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
  state.awaited = seats.filter((seat) => unitsOf(state, seat).length > 0 || partiesOf(state, seat).length > 0);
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
  for (const unit of state.units.filter(isSurvivor)) makeMovementNoise(play, unit);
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

export function finishTurn(play: Play): void {
  const { state } = play;
  closeTurn(play);
  if (!anyWarlordLives(state)) return;
  if (state.turn === LAST_TURN)
    return play.emit({ type: 'extracted', armies: extracted(state).map(({ army }) => army) });
  state.turn++;
  openTurn(play);
}
