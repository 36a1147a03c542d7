import type { Game } from '../../engine/game.js';
import { BUILDER_START, type Loadout, type LoadoutTable } from '../../engine/loadout.js';
import {
  keyOfLoadout,
  type NamedLoadout,
  openTableIn,
  otherVersionsOf,
  type Table,
  tableForLoadout,
  tableIfReadable,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import type { Request } from '../command.js';
import { bold, lines, plain } from '../format/markup.js';
import type { Button, Reply } from '../reply.js';
import { reviewReply } from './review.js';

const MOST_TABLES = 2;

/** One of a person's loadouts, with the tables that it concerns. */
export interface Workbench {
  readonly game: Game;
  readonly rules: Loadout;
  readonly own: NamedLoadout;
  readonly key: string;
  /** This channel's lobby, if they could bring it there. It is then judged by that table's limit and options. */
  readonly table?: LoadoutTable;
  /** Markup: its name, and which version plays at each table that has another. */
  readonly heading: string;
  readonly bringButtons: readonly Button[];
}

async function lobbyHere(
  { services, actor, venue }: Request,
  game: Game,
): Promise<{ id: string; table: LoadoutTable } | undefined> {
  const found = await openTableIn(services, venue.channelId);
  const stored = found && tableIfReadable(found.row);
  const table = stored && tableForLoadout(stored, game, actor.userId);
  return table && { id: stored.id, table };
}

export async function workbenchOf(request: Request, game: Game, own: NamedLoadout): Promise<Workbench> {
  const rules = must(game.extras.loadout);
  const here = await lobbyHere(request, game);
  const others = (await otherVersionsOf(request.services, request.actor.userId, game, own)).slice(0, MOST_TABLES);
  const where = ({ channelId, phase }: Table): string =>
    `The ${phase === 'lobby' ? 'lobby' : 'game'} ${channelId === request.venue.channelId ? 'here' : `in <#${channelId}>`}`;
  const notes = others.map(
    ({ table, review }) =>
      `${where(table)} ${table.phase === 'lobby' ? 'will play' : 'plays'} the version that you brought (${plain(review.summary)})` +
      (table.phase === 'lobby' ? ', unless you bring this one.' : '.'),
  );
  const bring = (tableId: string, label: string): Button => ({
    label,
    action: { control: 'kit', tableId, source: 'key', name: keyOfLoadout(own.name) },
    style: rules.review(own.loadout, here?.table).problems.length === 0 ? 'success' : undefined,
  });
  const elsewhere = others.filter(({ table }) => table.phase === 'lobby' && table.id !== here?.id);
  return {
    game,
    rules,
    own,
    key: keyOfLoadout(own.name),
    table: here?.table,
    heading: lines(bold(own.name), ...notes),
    bringButtons: [
      ...(here ? [bring(here.id, 'Bring')] : []),
      ...elsewhere.map(({ table }, index) => bring(table.id, index === 0 ? 'Bring there' : 'To the other')),
    ],
  };
}

/** The whole of it, with the way to the builder. */
export function fullList({ game, rules, own, key, table, heading, bringButtons }: Workbench): Reply {
  const build: Button = { label: 'Build', action: { control: 'builder', gameId: game.id, place: BUILDER_START, key } };
  return { ...reviewReply(heading, rules.review(own.loadout, table)), rows: [[build, ...bringButtons]] };
}
