import { expect, test } from 'vitest';
import { BOT } from '../../src/practice/stand-in/places.js';
import { playRound, startAgainstBot, startHost } from '../support/process.js';
import { visit } from '../web/visitor.js';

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
  expect(policy.message!.embeds).toMatchObject([{ title: 'What is kept' }]);
  expect(await bot.end('SIGTERM')).toMatchObject({
    code: 0,
    stderr: expect.not.stringMatching(/warn|error|touch board/),
  });
});

test('with PUBLIC_URL it serves the touch board, with all that its page loads', async () => {
  const { discord, run } = await startHost();
  const bot = run([], { PUBLIC_URL: 'https://example.org/shamble', WEB_PORT: '0' });
  const [, port] = await bot.printed(/"host":"127.0.0.1","port":(\d+),"msg":"serving the touch board"/);
  await bot.online();
  const ada = discord.addUser('Ada');
  await startAgainstBot(discord, ada);
  const [, key] = /https:\/\/example\.org\/shamble\/#([\w.-]+)/.exec(
    JSON.stringify((await ada.slash('turn')).message),
  )!;
  const here = `http://127.0.0.1:${port}/`;
  const textAt = (path: string) => fetch(new URL(path, here)).then((response) => (response.ok ? response.text() : ''));

  const [font] = /[\w-]+\.woff2/.exec(await textAt('page.css'))!;
  for (const path of ['', 'main.js', 'icon.svg', font, 'icons?names=meeple'])
    expect((await textAt(path)).length).toBeGreaterThan(99);
  const page = await visit(`${here}#${key}`);
  await page.touch('a2', null);
  expect(page.said).toContain('from a1 to a2');
  expect(await bot.end('SIGTERM')).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/warn|error/) });
});
