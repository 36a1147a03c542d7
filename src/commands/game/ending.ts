import { gzipSync } from 'node:zlib';
import { startedTableIn, tableById } from '../../tables/finding.js';
import { abandonTable, requireMayAbandon } from '../../tables/pausing.js';
import { openRematch } from '../../tables/ready-made.js';
import { exportGame } from '../../tables/records.js';
import { isOver } from '../../tables/table.js';
import type { Command, Control } from '../command.js';
import { tableHere } from '../here.js';
import { bold } from '../markup.js';
import { textFile } from '../reply.js';
import { twins } from './twins.js';

const rematch = twins(
  'rematch',
  { description: 'Open a lobby with the last game’s rules and bots' },
  async ({ club, actor }, tableId) => {
    await openRematch(club, await tableById(club, tableId), actor);
    return { text: 'The lobby for a rematch is open.' };
  },
);

export const endingCommands: readonly Command[] = [
  {
    name: 'game abandon',
    description: 'End the game for everyone, with no winner',
    anywhere: true,
    async run(request) {
      const { table, game } = await tableHere(request);
      requireMayAbandon(table, request.actor);
      return {
        text: `End this game of ${bold(game.title)} for everyone? That cannot be undone.`,
        rows: [
          [
            { label: 'Abandon it', action: ['abandon', table.id], style: 'danger' },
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
    async run({ club, venue, uploadBytes }) {
      const { table } = await startedTableIn(club, venue.channelId);
      const file = textFile(`${table.gameId}-${table.id}.json`, await exportGame(club, table));
      return {
        text: isOver(table)
          ? '`shamble verify FILE` checks every roll in it against the hash that was posted at the start.'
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
    async run({ club, actor }, [tableId = '']) {
      await abandonTable(club, tableId, actor);
      return { text: 'The game is abandoned.' };
    },
  },
  { name: 'keep', anywhere: true, run: () => ({ text: 'Nothing was changed.' }) },
  rematch.control,
];
