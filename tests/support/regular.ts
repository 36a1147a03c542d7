import type { Channel } from '../../src/practice/stand-in/places.js';
import type { User } from '../../src/practice/stand-in/user.js';
import { HOUR } from '../../src/util/time.js';
import { START } from './services.js';
import { startShamble } from './shamble.js';
import { STANDOFF } from './stomp.js';

/**
 * Ann lives in London, where the tests begin at noon, and has a game against Zed in each of some channels. They are
 * called "Game 1" and so on, and each waits for Zed, who never sleeps.
 */
export async function regularPlayer(
  count: number,
  values = {},
  placeOf = (shamble: Awaited<ReturnType<typeof startShamble>>, index: number) =>
    shamble.discord.world.addThread(shamble.discord.channel, `thread ${index}`),
) {
  const shamble = await startShamble();
  const [ann, zed] = shamble.users;
  await shamble.slash(ann, 'my timezone', { zone: 'London' });
  const channels: Channel[] = [];
  for (let index = 0; index < count; index++) {
    const channel = placeOf(shamble, index);
    channels.push(channel);
    // Of games that are due together, the oldest comes first.
    shamble.clock.now++;
    ann.channel = zed.channel = channel;
    const game = { scenario: { ...STANDOFF, turn: 'zombies' }, name: `Game ${index + 1}`, ...values };
    await shamble.startGame('stomp', { zombies: zed, 'survivor-1': ann }, game);
  }
  const before = shamble.pingsOf(ann).length;
  const buzzes = () => shamble.pingsOf(ann).slice(before);
  const at = (index: number, user: User, name: string, options = {}) => {
    user.channel = channels[index]!;
    return shamble.slash(user, name, options);
  };
  return {
    shamble,
    ann,
    zed,
    channels,
    at,
    buzzes,
    /** Since the games began. */
    hours: () => buzzes().map((buzz) => +((buzz.at - START) / HOUR).toFixed(2)),
    /** The message of Ann's last notification, as it now reads. */
    lastBuzz: () => shamble.discord.messages.get(buzzes().at(-1)!.channelId, buzzes().at(-1)!.messageId),
    /** Zed ends his turn in every game while Ann sleeps, an hour before she wakes at hour 20. */
    overnight: async () => {
      await shamble.pass(19 * HOUR);
      for (const index of channels.keys()) await at(index, zed, 'end');
    },
  };
}
