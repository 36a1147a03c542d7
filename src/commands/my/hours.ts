import { profileOf, setAway, setQuietHours, setReminders } from '../../tables/index.js';
import type { Command } from '../command.js';
import { PINGS, pingsNamed } from './pings.js';
import { profileReply } from './summary.js';

export const hoursCommands: readonly Command[] = [
  {
    name: 'my show',
    description: 'Your time zone, quiet hours, absence and reminders',
    anywhere: true,
    run: async (request) => profileReply(request, await profileOf(request.services, request.actor.userId)),
  },
  {
    name: 'my quiet',
    description: 'Hours in which you are not pinged, and your clock stops unless the game is live',
    anywhere: true,
    options: [{ name: 'hours', description: 'Such as 22:00-07:00, 10pm to 7am, or off', type: 'text', required: true }],
    run: async (request, options) =>
      profileReply(request, await setQuietHours(request.services, request.actor.userId, options.text('hours') ?? '')),
  },
  {
    name: 'my away',
    description: 'Stop your clock in all your games until a day',
    anywhere: true,
    options: [
      {
        name: 'until',
        description: 'The day you are back, such as Friday, 5 Jan or 2 weeks, or off',
        type: 'text',
        required: true,
      },
    ],
    run: async (request, options) =>
      profileReply(request, await setAway(request.services, request.actor.userId, options.text('until') ?? '')),
  },
  {
    name: 'my reminders',
    description: 'How often pings and reminders reach you, and where',
    anywhere: true,
    options: [
      { name: 'dm', description: 'By direct message, instead of in the channel', type: 'flag' },
      {
        name: 'pings',
        description: 'The usual, a daily digest, no reminders, or every ping at once',
        type: 'text',
        choices: PINGS.map(({ label, value }) => ({ name: label, value })),
      },
    ],
    async run(request, options) {
      const [directReminders, pings] = [options.flag('dm'), options.text('pings')];
      const choice = {
        ...(directReminders === undefined ? {} : { directReminders }),
        ...(pings === undefined ? {} : { pings: pingsNamed(pings) }),
      };
      return profileReply(request, await setReminders(request.services, request.actor.userId, choice));
    },
  },
];
