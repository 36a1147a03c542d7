import type { Awaited } from '../../src/engine/game.js';
import { startShamble } from './shamble.js';

/** Ann, to play, is two steps from a zombie. Ben, in his corner, is safe for a turn. */
export const CLEARING = {
  turn: 'survivor-1',
  pieces: [
    { kind: 'survivor', at: 'd2' },
    { kind: 'survivor', at: 'h1', seat: 'survivor-2' },
    { kind: 'zombie', at: 'd5' },
    { kind: 'zombie', at: 'a8' },
  ],
};

/** Ann is walled in by trees, so the game lasts as long as a test needs. */
export const STANDOFF = {
  turn: 'survivor-1',
  options: { spawns: 0 },
  pieces: [
    { kind: 'survivor', at: 'a1' },
    { kind: 'zombie', at: 'h8' },
    ...['a2', 'b1'].map((at) => ({ kind: 'tree', at })),
  ],
};

/** A running game of Zombie Stomp, with people named after their seats. `ann` is the host, and `guest` has no seat. */
export async function stompTable(
  scenario: { pieces: object[] } = CLEARING,
  values = {},
  before?: (shamble: Awaited<ReturnType<typeof startShamble>>) => Promise<unknown>,
) {
  const shamble = await startShamble();
  const [ann, zed, ben, guest] = shamble.users;
  await before?.(shamble);
  const third = JSON.stringify(scenario).includes('survivor-2') ? { 'survivor-2': ben } : undefined;
  await shamble.startGame('stomp', { 'survivor-1': ann, zombies: zed, ...third }, { scenario, ...values });
  const pieces = async () => {
    const { game, state } = await shamble.table();
    return (game.scenario.pieces(state) as { kind: string; at: string }[])
      .filter(({ kind }) => kind !== 'tree')
      .map(({ at }) => at)
      .join(' ');
  };
  const say = async (...args: Parameters<typeof shamble.slash>) => (await shamble.slash(...args)).content;
  return { shamble, ann, zed, ben, guest, pieces, say };
}
