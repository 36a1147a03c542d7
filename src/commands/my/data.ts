import { forget, personalData } from '../../tables/index.js';
import type { Command } from '../command.js';
import { control } from '../control.js';
import { exportedFile } from '../downloads.js';

export const dataCommands: readonly Command[] = [
  {
    name: 'my export',
    description: 'All that Shamble keeps about you, as a file',
    anywhere: true,
    async run(request) {
      const write = async (): Promise<string> =>
        JSON.stringify(await personalData(request.services, request.actor.userId), null, 1);
      return {
        text: 'This is all that I keep about you.',
        files: [await exportedFile(request, 'my-data.json', write)],
      };
    },
  },
  {
    name: 'my forget',
    description: 'Remove all that Shamble keeps about you; bots take your seats',
    anywhere: true,
    run: () => ({
      text: 'Remove your settings, saved lists, uploads to libraries and results, and hand your seats to bots? That cannot be undone.',
      rows: [
        [
          { label: 'Forget me', action: { control: 'forget' }, style: 'danger' },
          { label: 'Keep my data', action: { control: 'keep' } },
        ],
      ],
    }),
  },
];

export const forgetControl = control('forget', {}, { anywhere: true }).runs(async (request) => {
  await request.slowly('Going through your games', () => forget(request.services, request.actor.userId));
  return { text: 'I have forgotten you. Messages that I posted stay in their channels.' };
});
