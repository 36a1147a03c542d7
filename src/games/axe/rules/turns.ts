import type { Dice } from '../../../engine/chance/dice.js';
import type { Status } from '../../../engine/game.js';
import { sum } from '../../../util/lists.js';
import { type State, seatOf, TEAMS, type Team } from '../state.js';
import { endingOf, OUTCOMES } from './endings.js';
import { overrunRooms, starveWalledIn } from './overrun.js';
import { spawnFromIdlePacks } from './packs.js';
import type { World } from './world.js';

/** A side with no piece is skipped. */
export function beginTurn(world: World, team: Team, dice: Dice): void {
  const pieces = world.board.pieces(team);
  world.turn = team;
  world.steps = 0;
  world.deeds = 0;
  for (const piece of pieces) piece.acted = false;
  if (pieces.length === 0) {
    passTurn(world, dice);
  } else if (team === 'campbells') {
    const faces = dice.d6s(world.options.dice, 'campbells');
    world.steps = sum(faces);
    world.tell?.({ type: 'rolled', faces });
  }
}

function passTurn(world: World, dice: Dice): void {
  const next = TEAMS[TEAMS.indexOf(world.turn) + 1];
  if (next) {
    beginTurn(world, next, dice);
  } else if (world.round < world.options.rounds) {
    world.round++;
    beginTurn(world, 'zombies', dice);
  } else {
    world.ending = 'out-of-time';
    world.tell?.({ type: 'out-of-time', round: world.round });
  }
}

export function endTurn(world: World, dice: Dice): void {
  if (world.turn === 'zombies') spawnFromIdlePacks(world);
  overrunRooms(world);
  if (world.turn === 'campbells') starveWalledIn(world);
  world.ending = endingOf(world);
  if (!world.ending) passTurn(world, dice);
}

/** What follows every order: rooms are overrun, the game may end, and a side with no piece left ends its turn. */
export function settle(world: World, dice: Dice): void {
  if (world.ending) return;
  overrunRooms(world);
  world.ending = endingOf(world);
  if (!world.ending && world.board.pieces(world.turn).length === 0) endTurn(world, dice);
}

function taskOf({ turn, allied, pieces }: State): string {
  const hasCampbells = pieces.some(({ kind }) => kind === 'campbell');
  if (turn === 'zombies') return hasCampbells ? 'overrun the Campbells' : 'get a pack off the board';
  if (turn === 'madmen') return 'swing the madmen’s axes';
  return allied ? 'play the Campbells, then the madmen' : 'get a Campbell out alive';
}

export function status(state: State): Status {
  const { round, ending } = state;
  if (ending) return { round, awaited: [], outcome: OUTCOMES[ending] };
  // The turn is named by the round, so that with two players the Campbells and madmen share one post and one deadline.
  const awaited = { seat: seatOf(state, state.turn), turn: String(round), task: taskOf(state) };
  return { round, awaited: [awaited], outcome: null };
}
