import type { Dice } from '../../engine/chance/dice.js';
import type { SeatOffer, SetUp } from '../../engine/game.js';
import type { Army } from './army/army.js';
import { armySchema } from './army/army.js';
import { standardArmy } from './content/codices.js';
import type { Play } from './events.js';
import type { Options } from './options.js';
import { scatterTerrain } from './rules/board/terrain.js';
import { deploy } from './rules/set-up/deployment.js';
import { playersIn, tableOf } from './rules/set-up/scenario-table.js';
import { emptyTable } from './rules/set-up/table.js';
import { openTurn } from './rules/turns.js';
import { mergeHordes } from './rules/zombies/hordes.js';
import { spawnGrunts } from './rules/zombies/spawn.js';
import type { Scenario } from './scenario.js';
import { PLAYER_SEATS, SEAT_LABELS, type State, ZOMBIES } from './state.js';

export function seats({ scenario }: { scenario?: Scenario }): SeatOffer[] {
  const fixed = scenario ? playersIn(scenario) : [];
  const players = PLAYER_SEATS.flatMap((seat, index): SeatOffer[] => {
    if (fixed.length > 0 && !fixed.includes(seat)) return [];
    return [{ seat, label: SEAT_LABELS[seat], ifEmpty: fixed.length > 0 || index === 0 ? 'wait' : 'left-out' }];
  });
  return [
    ...players,
    { seat: ZOMBIES, label: 'Zombies', ifEmpty: scenario?.zombies === 'player' ? 'wait' : 'left-out' },
  ];
}

export function setUp(
  { options, scenario, seats: seated, loadouts = {} }: SetUp<Options, Scenario>,
  dice: Dice,
): State {
  const zombiePlayer = seated.includes(ZOMBIES);
  const state = scenario
    ? tableOf(options, scenario, zombiePlayer)
    : { ...emptyTable(options, zombiePlayer), first: null, terrain: scatterTerrain({ options }, dice) };
  const players = seated.filter((seat) => seat !== ZOMBIES);
  const armyOf = (seat: string, index: number): [string, Army] => [
    seat,
    loadouts[seat] ? armySchema.parse(loadouts[seat]) : standardArmy(index, players.length),
  ];
  if (state.players.length === 0) deploy(state, new Map(players.map(armyOf)));
  return state;
}

function rollOff(play: Play): void {
  const { state, dice } = play;
  let [survivors, zombies] = [0, 0];
  while (survivors === zombies) [survivors, zombies] = [dice.d6(null), dice.d6(null)];
  state.first = survivors > zombies ? 'survivors' : 'zombies';
  play.emit({ type: 'rolled-off', survivors, zombies, first: state.first });
}

/** A scenario has said who begins, and which zombies are there. */
export function begin(play: Play): void {
  if (!play.state.first) {
    spawnGrunts(play, 1);
    rollOff(play);
  }
  mergeHordes(play);
  openTurn(play);
}
