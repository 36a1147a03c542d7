import {
  abandonTable,
  exportGame,
  isOver,
  loadTable,
  openRematch,
  startedTableIn,
  type TableRef,
} from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, word } from '../control.js';
import { exportedFile } from '../downloads.js';
import { channelLookedBackOn, refHere, tableLookedBackOn } from '../here.js';
import type { Reply } from '../reply.js';
import { welcome } from './proposals.js';

async function offerRematch(request: Request, ref: TableRef): Promise<Reply> {
  const { services, actor } = request;
  const table = await openRematch(services, await loadTable(services, ref), actor);
  return welcome(request, table, 'The lobby for a rematch is open.');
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
    description: 'Open a lobby with the last game’s rules and bots',
    run: async (request) => offerRematch(request, await tableLookedBackOn(request)),
  },
  {
    name: 'game export',
    description: 'The game’s history and dice, as a file',
    anywhere: true,
    async run(request) {
      const { services } = request;
      const { table } = await startedTableIn(services, await channelLookedBackOn(request));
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
