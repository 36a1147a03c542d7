import type { State } from '../../src/games/stomp/state.js';
import type { User } from '../../src/practice/stand-in/user.js';
import { documents } from '../../src/tables/storage/documents.js';
import type { Shamble } from './shamble.js';

/** Changes a running game's position behind its back, so that a real contest can be ended in one turn. */
export async function rig<S>(shamble: Shamble, channel: string, change: (state: S) => void) {
  const { row } = await shamble.table(channel);
  const table = documents.table.read(row.document);
  change(table.state!.state as S);
  const { lobbyMessageId, restored, packed, ...columns } = row;
  const rigged = { ...columns, document: documents.table.write(table) };
  await shamble.services.store.tables.commit({ table: rigged, log: [], outbox: [], turns: [], undo: [] });
}

export async function order(shamble: Shamble, user: User, channel: string, orders: string) {
  await user.slash('do', { orders }, { channel });
  await shamble.settle();
}

/** Brings a game of Zombie Stomp for two to where Ann can `escape`, or to its last round, which the zombies then win. */
export async function rigStomp(shamble: Shamble, channel: string, seat: string) {
  await rig<State>(shamble, channel, (state) => {
    state.pieces = state.pieces.filter(({ at }) => at !== 'h8');
    if (seat === 'zombies') state.round = state.options.rounds;
    else state.pieces.find(({ kind }) => kind === 'survivor')!.at = 'h8';
  });
}

/** Ends a game of Zombie Stomp for two in a win for a seat. `holderOf` gives whoever plays each. */
export async function winStomp(shamble: Shamble, channel: string, seat: string, holderOf: (seat: string) => User) {
  await rigStomp(shamble, channel, seat);
  for (
    let { table } = await shamble.table(channel);
    table.phase === 'running';
    { table } = await shamble.table(channel)
  ) {
    const awaited = table.waits[0]!.seat;
    const turn = table.turn;
    await order(shamble, holderOf(awaited), channel, awaited === seat && seat !== 'zombies' ? 'escape' : 'end');
    if ((await shamble.table(channel)).table.turn === turn) throw new Error(`${awaited} could not end its turn`);
  }
}

/** A text with names in place of mentions, and without bold. */
export function withNames(text: string, users: readonly User[]) {
  return text.replace(/<@(\d+)>/g, (_, id) => users.find((user) => user.id === id)?.name ?? id).replaceAll('**', '');
}
