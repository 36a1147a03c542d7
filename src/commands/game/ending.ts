import {
  abandonTable,
  campaignOf,
  exportGame,
  invitationsAt,
  invitingLobbyAfter,
  isHall,
  isOver,
  loadTable,
  openRematch,
  type TableRef,
} from '../../tables/index.js';
import { listOf } from '../../util/words.js';
import { goOn } from '../campaign/next.js';
import type { Command, Request } from '../command.js';
import { control, word } from '../control.js';
import { exportedFile } from '../downloads.js';
import { mention } from '../format/markup.js';
import { channelFor, refHere, tableLookedBackOn } from '../here.js';
import { gameLookedBackOn, pastGameOption } from '../look/past-games.js';
import type { Reply } from '../reply.js';
import { welcome } from './proposals.js';
import { join } from './seats.js';

async function offerRematch(request: Request, ref: TableRef): Promise<Reply> {
  const { services, actor } = request;
  const last = await loadTable(services, ref);
  if (last.table.campaign) return goOn(request, await campaignOf(services, request.venue, last.table.id));
  const invitedTo = await invitingLobbyAfter(services, last.table, actor.userId);
  if (invitedTo) return join(request, invitedTo);
  const table = await openRematch(services, last, actor, async (next) =>
    (await isHall(services, last.table)) ? channelFor(request, 'wanted')(next) : last.table.channelId,
  );
  const where = table.channelId === request.venue.channelId ? '' : ` in <#${table.channelId}>`;
  const invited = listOf(invitationsAt(table).map(({ user }) => mention(user)));
  return welcome(request, table, `The lobby for a rematch is open${where}.${invited && ` I have invited ${invited}.`}`);
}

const rematchControl = control('rematch', { tableId: word }).runs((request, { tableId }) =>
  offerRematch(request, tableId),
);

export const endingCommands: readonly Command[] = [
  {
    name: 'game abandon',
    description: 'End the game for everyone, with no winner',
    anywhere: true,
    async run(request) {
      const ref = await refHere(request);
      const { row } = ref;
      const { isLoss } = await abandonTable(request.services, ref, request.actor, false);
      return {
        text: `End the game in <#${row.channelId}> for everyone? That cannot be undone${isLoss ? ', and counts as your loss' : ''}.`,
        rows: [
          [
            { label: 'Abandon it', action: { control: 'abandon', tableId: row.id }, style: 'danger' },
            { label: 'Keep playing', action: { control: 'keep' } },
          ],
        ],
      };
    },
  },
  {
    name: 'game rematch',
    description: 'Invite the last game’s players to another, with the sides turned',
    run: async (request) => offerRematch(request, await tableLookedBackOn(request)),
  },
  {
    name: 'game export',
    description: 'The game’s history and dice, as a file',
    anywhere: true,
    options: [pastGameOption],
    async run(request, options) {
      const { services } = request;
      const { table } = await gameLookedBackOn(request, options);
      const file = await exportedFile(request, `${table.gameId}-${table.id}.json`, () => exportGame(services, table));
      return {
        text: isOver(table)
          ? '`shamble verify FILE` checks every roll in it against the hash that was posted before it was rolled.'
          : 'While the game runs, this leaves out the dice secret and all that is hidden.',
        files: [file],
      };
    },
  },
];

const abandonControl = control('abandon', { tableId: word }, { anywhere: true }).runs(
  async ({ services, actor }, { tableId }) => {
    await abandonTable(services, tableId, actor, true);
    return { text: 'The game is abandoned.' };
  },
);

/** The "no" beside any button that destroys something. */
const keepControl = control('keep', {}, { anywhere: true }).runs(() => ({ text: 'Nothing was changed.' }));

export const endingControls = [abandonControl, keepControl, rematchControl] as const;
