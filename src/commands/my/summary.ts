import {
  absenceLeftAt,
  gameNamed,
  localTime,
  onDuty,
  type Profile,
  quietText,
  seatOf,
  type Table,
  tablesOf,
} from '../../tables/index.js';
import { DAY } from '../../util/time.js';
import { counted } from '../../util/words.js';
import type { Request } from '../command.js';
import { channelUrl, fitted, lines, plain, timestamp } from '../format/markup.js';
import type { Reply } from '../reply.js';
import { pingsLines } from './pings.js';

/** Warns of a table at which the person's clock will run although they are away. */
function absenceWarning(table: Table, user: string, awayUntil: number, now: number): string | undefined {
  const seat = seatOf(table, user);
  if (!seat || !onDuty(seat).includes(user)) return undefined;
  const game = `[${plain(gameNamed(table.gameId).title)}](${channelUrl(table)})`;
  if (table.settings.pace === 'live') return `- ${game} is live, so your clock runs there.`;
  const absenceLeft = absenceLeftAt(table, seat, now);
  if (table.settings.pace === 'none' || now + absenceLeft >= awayUntil) return undefined;
  const left = counted(Math.floor(absenceLeft / DAY), 'day');
  return `- In ${game} you have ${left} of absence left, after which your clock runs and you are pinged. \`/game standin\` finds cover.`;
}

export async function profileReply({ services, actor }: Request, profile: Profile): Promise<Reply> {
  const { timeZone, quiet, awayUntil = 0 } = profile;
  const now = services.now();
  const tables = awayUntil > now ? (await tablesOf(services, actor.userId, 'open')).tables : [];
  return {
    text: fitted(
      lines(
        `**Time zone:** ${timeZone ? `${plain(timeZone)}, where it is ${localTime(timeZone, now)}` : 'not set'}`,
        `**Quiet hours:** ${quiet ? `${quietText(quiet)}. You are not pinged then, and your clock stops, except in live games` : 'none'}`,
        ...pingsLines(profile),
        `**Away:** ${awayUntil > now ? `until ${timestamp(awayUntil)}, in all your games` : 'no'}`,
        ...tables.map((table) => absenceWarning(table, actor.userId, awayUntil, now)),
      ),
    ),
    rows: [[{ label: 'Change', action: { control: 'my' } }]],
  };
}
