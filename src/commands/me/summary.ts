import type { Profile } from '../../tables/profile.js';
import { localTime } from '../../tables/time-zones.js';
import { quietText } from '../../tables/typed-times.js';
import type { Request } from '../command.js';
import { lines, plain, small, timestamp } from '../markup.js';
import type { Reply } from '../reply.js';

export function profileReply({ club }: Request, { timeZone, quiet, awayUntil = 0, directReminders }: Profile): Reply {
  const now = club.now();
  return {
    text: lines(
      `**Time zone:** ${timeZone ? `${plain(timeZone)}, where it is ${localTime(timeZone, now)}` : 'not set'}`,
      `**Quiet hours:** ${quiet ? `${quietText(quiet)}. You are not pinged then, and your clock stops` : 'none'}`,
      `**Away:** ${awayUntil > now ? `until ${timestamp(awayUntil)}, in all your games` : 'no'}`,
      `**Reminders:** ${directReminders ? 'by direct message' : 'in the game’s channel'}`,
      small('Change these with `/me timezone`, `/me quiet`, `/me away` and `/me reminders`.'),
    ),
  };
}
