import { expect, test } from 'vitest';
import { bold, code, markup, plain } from '../../../src/commands/format/markup.js';
import { withMentions } from '../../../src/commands/format/mentions.js';
import { commands } from '../../../src/commands/list.js';
import { ownWords, phrase } from '../../../src/tables/phrase.js';
import { DAY } from '../../../src/util/time.js';
import { startShamble } from '../../support/shamble.js';

const IDS = new Map([
  ['turn', '1'],
  ['do', '2'],
  ['game new', '3'],
]);

test.each([
  ['`/turn` or `/game new`.', '</turn:1> or </game new:3>.'],
  ['Try `/do move d4; end`.', 'Try </do:2> `move d4; end`.'],
  ['`/done`, `/game` and `turn`', '`/done`, `/game` and `turn`'],
  ['```\n`/turn`\n``` `/turn`', '```\n`/turn`\n``` </turn:1>'],
  [markup(phrase`Use /game new with a file (/turn shows it).`), 'Use </game new:3> with a file (</turn:1> shows it).'],
])('%j is sent as %j', (text, sent) => {
  expect(withMentions(text, IDS)).toBe(sent);
});

test.each(['/turn', '`/turn`', '\\`/turn`', '` `/turn` `', '</x:1>', '</turn:1>', 'a\\'])(
  'a person’s %j stays text',
  (typed) => {
    for (const text of [plain(typed), bold(typed), code(typed), markup(phrase`Named ${typed}`), markup([typed])]) {
      expect(withMentions(`${text} \`/do\``, IDS)).toBe(`${text} </do:2>`);
      expect(text.replace(/\\.|`[^`]*`/g, '')).not.toContain('</');
    }
  },
);

test('mentions never push a text past its limit', () => {
  expect(withMentions('`/turn` `/turn`', IDS, 18)).toBe('</turn:1> `/turn`');
});

test('a phrase knows where the name of every command ends', () => {
  for (const { name } of commands) expect(ownWords(`Use /${name} now.`)).toEqual(['Use ', { command: name }, ' now.']);
});

test('a refusal mentions our commands by their registered ids, and not those that were typed', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const idOf = (name: string) => shamble.discord.world.commands.find((command) => command.name === name)!.id;
  expect((await shamble.slash(ada, 'turn')).content).toContain(`</game new:${idOf('game')}> starts one`);
  const { content } = await shamble.slash(ada, 'game new', { game: 'stomp', seat: 'a /turn `/turn` </x:1>' });
  expect(content).toContain('"a /turn \\`/turn\\` \\</x:1>" is no seat');
});

test('so do help, other answers and posts, but not a name that a person gave', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const { content } = await shamble.slash(ada, 'help');
  expect(content).toMatch(/<\/game new:\d+>[^]*<\/turn:\d+>[^]*<\/my forget:\d+>/);
  expect(content).not.toContain('`/');
  const named = await shamble.slash(ada, 'army new', { from: 'militia-400', name: '`/turn` /turn' });
  expect(JSON.stringify(named)).toContain('/turn');
  expect(JSON.stringify(named)).not.toContain('</turn');
  await shamble.slash(ada, 'game new', { game: 'stomp' });
  await shamble.pass(7 * DAY);
  expect(shamble.lastPost().content).toMatch(/<\/game new:\d+> starts another/);
});
