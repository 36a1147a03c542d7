import { expect, test } from 'vitest';
import { BOT } from '../../src/practice/stand-in/places.js';
import { playRound, startAgainstBot, startHost } from '../support/process.js';

// CI also runs this against the packed release, installed elsewhere.
test('with only a token, shamble prints its invite link and referees a turn', async () => {
  const { discord, run } = await startHost();
  const bot = run([]);
  const invite = new URL((await bot.printed(/https:\S+\n/))[0]);
  expect(invite.origin + invite.pathname).toBe('https://discord.com/oauth2/authorize');
  expect(Object.fromEntries(invite.searchParams)).toEqual({
    client_id: BOT.id,
    scope: 'bot applications.commands',
    integration_type: '0',
    permissions: '309237763072',
  });

  const ada = discord.addUser('Ada');
  await startAgainstBot(discord, ada);
  const [picture] = (await playRound(discord, ada)).attachments;
  expect(Buffer.from(discord.files.get(picture!.id)!.bytes).toString('latin1', 6, 10)).toBe('JFIF');
  expect((await ada.slash('rules', { game: 'stomp' })).message!.embeds).toHaveLength(1);
  const policy = await ada.click((await ada.slash('help')).message!, 'Privacy');
  expect(policy.message!.embeds).toMatchObject([{ title: 'Privacy' }]);
  expect(await bot.end('SIGTERM')).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/warn|error/) });
});
