import { gzipSync } from 'node:zlib';
import { exportGame } from '../../tables/history/records.js';
import { openRematch } from '../../tables/lobby/lesson-and-rematch.js';
import { abandonTable } from '../../tables/play/abandoning.js';
import { startedTableIn, tableById } from '../../tables/storage/loading.js';
import { isOver } from '../../tables/table.js';
import type { Command, Control } from '../command.js';
import { idHere } from '../here.js';
import { textFile } from '../reply.js';
import { commandAndButton } from './command-and-button.js';
import { welcome } from './proposals.js';

const rematch = commandAndButton(
  'rematch',
  { description: 'Open a lobby with the last game’s rules and bots' },
  async (request, tableId) => {
    const { services, actor } = request;
    const table = await openRematch(services, await tableById(services, tableId), actor);
    return welcome(request, table, 'The lobby for a rematch is open.');
  },
);

export const endingCommands: readonly Command[] = [
  {
    name: 'game abandon',
    description: 'End the game for everyone, with no winner',
    anywhere: true,
    async run(request) {
      const id = await idHere(request);
      await abandonTable(request.services, id, request.actor, false);
      return {
        text: 'End this channel’s game for everyone? That cannot be undone.',
        rows: [
          [
            { label: 'Abandon it', action: ['abandon', id], style: 'danger' },
            { label: 'Keep playing', action: ['keep'] },
          ],
        ],
      };
    },
  },
  rematch.command,
  {
    name: 'game export',
    description: 'The game’s history and dice, as a file',
    anywhere: true,
    async run({ services, venue, uploadBytes }) {
      const { table } = await startedTableIn(services, venue.channelId);
      const file = textFile(`${table.gameId}-${table.id}.json`, await exportGame(services, table));
      return {
        text: isOver(table)
          ? '`shamble verify FILE` checks every roll in it against the hash that was posted before it was rolled.'
          : 'While the game runs, this leaves out the dice secret and all that is hidden.',
        files: [file.bytes.length <= uploadBytes ? file : { name: `${file.name}.gz`, bytes: gzipSync(file.bytes) }],
      };
    },
  },
];

export const endingControls: readonly Control[] = [
  {
    name: 'abandon',
    anywhere: true,
    async run({ services, actor }, [tableId = '']) {
      await abandonTable(services, tableId, actor, true);
      return { text: 'The game is abandoned.' };
    },
  },
  { name: 'keep', anywhere: true, run: () => ({ text: 'Nothing was changed.' }) },
  rematch.control,
];
