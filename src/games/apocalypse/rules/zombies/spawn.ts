import type { Cell } from '../../../../engine/board/cells.js';
import { SIDES, type Side } from '../../../../engine/board/grid.js';
import { sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Play } from '../../events.js';
import { type State, ZOMBIES } from '../../state.js';
import { bandOf, cellsOf, squareOf } from '../board/cells.js';
import { KIND } from '../board/kinds.js';
import { nearestFirst, takenCells } from '../board/placing.js';
import { newHorde } from './hordes.js';

const BAND = 3;

/** The grunts that `spawn: even` adds at each edge, for one, two and three armies. A zombie player needs fewer. */
const EVENING = { automaton: [-2, 0, 3], player: [-4, -1, 1] };

function evening({ options, players, zombiePlayer }: State): number {
  return options.spawn === 'even' ? must(EVENING[zombiePlayer ? 'player' : 'automaton'][players.length - 1]) : 0;
}

/** The free squares within 3″ of an edge, clear of survivors. */
export function roomAt(state: State, side: Side): Cell[] {
  const taken = takenCells(state, ZOMBIES);
  return cellsOf(bandOf(side, BAND)).filter((cell) => !taken[cell]);
}

/** Each edge gets 2D6, plus the number of players times the round, and is then evened; at set-up, as in round 1. */
export function spawnGrunts(play: Play, round: number): void {
  const { state, dice } = play;
  if (!state.spawning) return;
  const edges = SIDES.map((side) => {
    const rolled = dice.d6s(2, null);
    const drawn = state.coming[side];
    const due = Math.max(0, sum(rolled) + state.players.length * round + evening(state)) + drawn;
    const room = roomAt(state, side);
    const cells = room.length > 0 ? nearestFirst(dice.pick(room), room).slice(0, due) : [];
    state.coming[side] = due - cells.length;
    if (cells.length > 0)
      state.units.push(
        newHorde(
          state,
          cells.map((at) => ({ kind: KIND.grunt, at })),
        ),
      );
    const [at] = cells.map(squareOf);
    return { side, dice: rolled, drawn, placed: cells.length, held: state.coming[side], ...(at && { at }) };
  });
  play.emit({ type: 'spawned', edges });
}

export function summonFirstZombie(play: Play, at: Cell): void {
  const { state } = play;
  state.units.push(newHorde(state, [{ kind: KIND.firstZombie, at }]));
  state.firstZombieToCome = false;
  play.emit({ type: 'summoned', at: squareOf(at) });
}
