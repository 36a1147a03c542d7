import { decline, FAIR_MEAN, gameNamed, type Stats, statsOf } from '../../tables/index.js';
import { counted } from '../../util/words.js';
import { requireListed, WHAT_COUNTS } from '../club/standings.js';
import type { Command } from '../command.js';
import { bold, fitted, lines, mention, plain } from '../format/markup.js';

const MOST_PEOPLE = 8;

function luckText({ dice, mean, margin }: NonNullable<Stats['luck']>): string {
  const verdict =
    Math.abs(mean - FAIR_MEAN) <= margin ? 'ordinary luck' : `unusually ${mean > FAIR_MEAN ? 'high' : 'low'}`;
  const expected = `fair dice give ${FAIR_MEAN.toFixed(2)} ± ${margin.toFixed(2)} nineteen times in twenty`;
  return `**Dice:** ${counted(dice, 'die', 'dice')} averaged ${mean.toFixed(2)}, where ${expected}: ${verdict}.`;
}

function peopleText({ people }: Stats): string | false {
  const tallies = people
    .slice(0, MOST_PEOPLE)
    .map(({ user, played, won }) => `- ${mention(user)} won ${won} of ${played}`);
  return people.length > 0 && lines('**Most games**', ...tallies);
}

function statsText(whose: string, { games, byGame, luck }: Stats, people?: string | false): string {
  const text = lines(
    `${whose}: ${counted(games, 'game')} played.`,
    ...byGame.map(({ gameId, games: count, sides }) => {
      const wins = sides.map(({ label, played, won }) => `${plain(label)} won ${won} of ${played}`);
      return `${bold(gameNamed(gameId).title)}, ${counted(count, 'game')}: ${wins.join('; ')}.`;
    }),
    people,
    luck && luckText(luck),
    WHAT_COUNTS,
  );
  return fitted(text);
}

export const statsCommand: Command = {
  name: 'stats',
  description: 'Games, wins by side and dice luck',
  anywhere: true,
  options: [
    { name: 'player', description: 'Someone’s games on this server; by default, yours everywhere', type: 'user' },
    { name: 'server', description: 'All of this server’s games', type: 'flag' },
  ],
  async run(request, options) {
    const { services, actor, venue } = request;
    const count = (whose: Parameters<typeof statsOf>[1]): Promise<Stats> =>
      request.slowly('Counting the games', () => statsOf(services, whose));
    const userId = options.user('player')?.id ?? actor.userId;
    if (!options.flag('server') && userId === actor.userId)
      return { text: statsText(mention(userId), await count({ userId })) };
    // What someone plays on other servers is their own business.
    const guildId = venue.guildId ?? decline('Ask that on a server.');
    if (!options.user('player')) {
      const stats = await count({ guildId });
      return { text: statsText('This server', stats, peopleText(stats)) };
    }
    if (userId !== actor.userId) await requireListed(services, userId);
    return { text: statsText(`${mention(userId)} on this server`, await count({ guildId, userId })) };
  },
};
