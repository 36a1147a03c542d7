import { gzipSync } from 'node:zlib';
import { abandonTable, exportGame, idOf, isOver, loadTable, openRematch, startedTableIn } from '../../tables/index.js';
import type { Command } from '../command.js';
import { control, word } from '../control.js';
import { refHere } from '../here.js';
import { textFile } from '../reply.js';
import { commandAndButton } from './command-and-button.js';
import { welcome } from './proposals.js';

const rematch = commandAndButton('rematch', 'Open a lobby with the last game’s rules and bots').runs(
  async (request, ref) => {
    const { services, actor } = request;
    const table = await openRematch(services, await loadTable(services, ref), actor);
    return welcome(request, table, 'The lobby for a rematch is open.');
  },
);

export const endingCommands: readonly Command[] = [
  {
    name: 'game abandon',
    description: 'End the game for everyone, with no winner',
    anywhere: true,
    async run(request) {
      const ref = await refHere(request);
      await abandonTable(request.services, ref, request.actor, false);
      return {
        text: 'End this channel’s game for everyone? That cannot be undone.',
        rows: [
          [
            { label: 'Abandon it', action: { control: 'abandon', tableId: idOf(ref) }, style: 'danger' },
            { label: 'Keep playing', action: { control: 'keep' } },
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

const abandonControl = control('abandon', { tableId: word }, { anywhere: true }).runs(
  async ({ services, actor }, { tableId }) => {
    await abandonTable(services, tableId, actor, true);
    return { text: 'The game is abandoned.' };
  },
);

/** The "no" beside any button that destroys something. */
const keepControl = control('keep', {}, { anywhere: true }).runs(() => ({ text: 'Nothing was changed.' }));

export const endingControls = [abandonControl, keepControl, rematch.control] as const;
