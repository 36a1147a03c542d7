import { Declined, type Services } from '../tables/index.js';

export class TooManyCommands extends Declined {}

/** Counts a command or a tap, and declines it if the person has had their `most` for this minute. */
export function countCommand(services: Services, user: string, most: number): void {
  if (services.commandCounts.add(user, services.now()).thisMinute > most)
    throw new TooManyCommands(`That is more than ${most} commands in a minute. Wait a moment.`);
}
