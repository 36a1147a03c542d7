import { decline, FAIR_MEAN, gameNamed, type Stats, statsOf } from '../../tables/index.js';
import { counted } from '../../util/words.js';
import type { Command } from '../command.js';
import { bold, lines, mention, plain } from '../format/markup.js';

function luckText({ dice, mean, margin }: NonNullable<Stats['luck']>): string {
  const verdict =
    Math.abs(mean - FAIR_MEAN) <= margin ? 'ordinary luck' : `unusually ${mean > FAIR_MEAN ? 'high' : 'low'}`;
  const expected = `fair dice give ${FAIR_MEAN.toFixed(2)} ± ${margin.toFixed(2)} nineteen times in twenty`;
  return `**Dice:** ${counted(dice, 'die', 'dice')} averaged ${mean.toFixed(2)}, where ${expected}: ${verdict}.`;
}

function statsText(whose: string, { games, byGame, luck }: Stats): string {
  return lines(
    `${whose}: ${counted(games, 'game')} played to the end.`,
    ...byGame.map(({ gameId, games: count, sides }) => {
      const wins = sides.map(({ label, played, won }) => `${plain(label)} won ${won} of ${played}`);
      return `${bold(gameNamed(gameId).title)}, ${counted(count, 'game')}: ${wins.join('; ')}.`;
    }),
    luck && luckText(luck),
  );
}

export const statsCommand: Command = {
  name: 'stats',
  description: 'Games, wins by side and dice luck',
  anywhere: true,
  options: [
    { name: 'player', description: 'Someone’s games on this server; by default, yours everywhere', type: 'user' },
    { name: 'server', description: 'All of this server’s games', type: 'flag' },
  ],
  async run({ services, actor, venue }, options) {
    const userId = options.user('player')?.id ?? actor.userId;
    if (!options.flag('server') && userId === actor.userId)
      return { text: statsText(mention(userId), await statsOf(services, { userId })) };
    // What someone plays on other servers is their own business.
    const guildId = venue.guildId ?? decline('Ask that on a server.');
    const ofOne = options.user('player') !== undefined;
    const whose = ofOne ? `${mention(userId)} on this server` : 'This server';
    return { text: statsText(whose, await statsOf(services, { guildId, userId: ofOne ? userId : undefined })) };
  },
};
