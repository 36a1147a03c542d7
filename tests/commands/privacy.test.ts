import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hostIn, settingsFrom } from '../../src/cli/settings.js';
import { controlsOf } from '../../src/practice/stand-in/user.js';
import { failNext } from '../discord/helpers.js';
import { startShamble } from '../support/shamble.js';

const linkIn = (message) => controlsOf(message).find(({ label }) => label === 'Privacy').url;

test('/help has the host’s contact and privacy link, and fits with the longest contact', async () => {
  const CONTACT = 'first_last@example.org '.padEnd(150, 'x');
  const host = hostIn(settingsFrom({ CONTACT, PRIVACY_URL: 'https://example.org/our privacy' }));
  const shamble = await startShamble({ services: { host } });
  shamble.discord.world.portal.privacyUrl = 'https://example.org/older';
  const help = await shamble.slash(shamble.users[0], 'help');
  expect(help.content).toContain(`To report a problem, or to ask about your data: ${CONTACT}`);
  expect(linkIn(help)).toBe('https://example.org/our%20privacy');
});

test('without settings it has the Portal’s link, and names the owner only of a private bot', async () => {
  const shamble = await startShamble();
  const [owner, bea] = shamble.users;
  const { portal } = shamble.discord.world;
  expect((await shamble.slash(bea, 'help')).content).not.toContain(owner.id);
  Object.assign(portal, { isPublic: false, privacyUrl: 'https://example.org/privacy' });
  const help = await shamble.slash(bea, 'help');
  expect(help.content).toContain(`your data: <@${owner.id}>`);
  expect(linkIn(help)).toBe(portal.privacyUrl);
  expect(shamble.pingsOf(owner)).toEqual([]);
});

test('with no link at all, the button shows the whole of privacy.md, even if the Portal cannot be read', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  failNext(shamble, ({ path }) => path === '/applications/@me', '429-long');
  let page = await shamble.click(ada, await shamble.slash(ada, 'help'), 'Privacy');
  const [title, opening] = page.content.split('\n');
  const embeds = [...page.embeds];
  while (controlsOf(page).some(({ label, disabled }) => label === 'Read on' && !disabled)) {
    page = await shamble.click(ada, page, 'Read on');
    embeds.push(...page.embeds);
  }
  expect(title).toBe(`### Privacy, 1 of ${embeds.length}`);
  const parts = embeds.map(
    (each, index) => (each.title === embeds[index - 1]?.title ? '' : each.title) + each.description,
  );
  expect(parts.filter((part) => !part.endsWith('.'))).toEqual([]);
  const prose = (text: string) => text.replace(/<\/([\w ]+):\d+>/g, '/$1').replace(/[#*`\s]/g, '');
  expect(prose(`Privacy${opening}${parts.join('')}`)).toBe(prose(readFileSync('docs/privacy.md', 'utf8')));
});

test.each([
  [{ PRIVACY_URL: 'example.org/privacy' }, 'PRIVACY_URL must be an address such as'],
  [{ CONTACT: 'x'.repeat(151) }, 'CONTACT must have 150 characters at most'],
])('%j is refused at the start', (values, message) => {
  expect(() => settingsFrom(values)).toThrow(message);
});
