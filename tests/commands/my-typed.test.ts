import { expect, test } from 'vitest';
import { startShamble } from '../support/shamble.js';

test('a name that fits several zones sets none, and is answered by a tap', async () => {
  const shamble = await startShamble();
  const [ann] = shamble.users;
  const asked = await shamble.slash(ann, 'my timezone', { zone: 'Cambridge' });
  expect(asked.content).toMatch(/^Do you mean Cambridge/);
  expect((await shamble.slash(ann, 'my quiet', { hours: '10pm-7am' })).content).toMatch(/need your time zone/);
  expect((await shamble.click(ann, asked, 'Cambridge, United Kingdom · 12:00')).content).toContain('Europe/London');
});

test('"Off." clears quiet hours and absence', async () => {
  const shamble = await startShamble();
  const say = async (name, options) => (await shamble.slash(shamble.users[0], name, options)).content;
  const withQuiet = await say('my timezone', { zone: 'Ulm' });
  expect(withQuiet).toContain('22:00 to 08:00');
  expect(await say('my away', { until: 'For a week.' })).not.toBe(withQuiet);
  expect(await say('my away', { until: 'Off.' })).toBe(withQuiet);
  expect(await say('my quiet', { hours: 'Off.' })).toMatch(/Ulm|Europe\/Berlin/);
  expect(await say('my show', {})).not.toContain('22:00 to 08:00');
});
