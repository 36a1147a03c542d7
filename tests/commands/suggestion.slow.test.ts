// The stand-in sends a picked suggestion's name, as Discord does once the field has been touched.

import { expect, test, vi } from 'vitest';
import type { Command, OptionSpec } from '../../src/commands/command.js';
import { commands } from '../../src/commands/list.js';
import { verbCommands } from '../../src/commands/verbs/commands.js';
import { games } from '../../src/games/list.js';
import type { User } from '../../src/practice/stand-in/user.js';
import { fileOf, SHORT_WALK } from '../support/campaigns.js';
import { type Shamble, startShamble } from '../support/shamble.js';
import { stompTable } from '../support/stomp.js';

const NOT_UNDERSTOOD = /[‹›]|" is (no|not|one word)|Did you mean|nothing on "|no place in this order/;
const suggesting = commands.flatMap((command) =>
  (command.options ?? []).filter((option) => 'suggest' in option).map((option) => ({ command, option })),
);
const offered = new Set<OptionSpec>();

/** The game, which army, and something for each required option. */
async function otherValues({ users }: Shamble, user: User, command: Command, gameId: string) {
  const values = {};
  for (const option of command.options!) {
    const { name, type, required, choices, least = 1 } = option;
    const suggest = 'suggest' in option;
    if (name === 'game') values[name] = gameId;
    else if (!required && !(name === 'name' && suggest)) continue;
    else if (suggest) values[name] = (await user.autocomplete(command.name, values, name)).choices[0] ?? 'x';
    else values[name] = choices?.[0].value ?? { text: 'Friday', integer: least, flag: true, user: users[5] }[type];
  }
  return values;
}

async function sendBack(
  shamble: Shamble,
  user: User,
  gameId: string,
  { command, option }: (typeof suggesting)[number],
) {
  const others = await otherValues(shamble, user, command, gameId);
  const valuesWith = (text) => ({ ...others, [option.name]: text });
  const offers = async (text) => (await user.autocomplete(command.name, valuesWith(text), option.name)).choices;
  const first = await offers('');
  if (first.length === 0) return;
  offered.add(option);
  const where = `/${command.name} ${option.name}:`;

  const continued = [];
  for (const more of [' ', ', ', '; ']) {
    const next = await offers(first[0].name + more);
    expect(next, where + first[0].name + more).toEqual(await offers(first[0].value + more));
    continued.push(...next.slice(0, 3));
  }

  const run = vi.spyOn(command, 'run').mockImplementation((_, options) => ({ text: options.text(option.name)! }));
  for (const choice of [...first, ...continued])
    expect((await user.slash(command.name, valuesWith(choice))).message!.content, where).toBe(choice.value);
  run.mockRestore();

  // So a name does what its value does. Some are run in earnest: of a verb's only one, which changes what is legal.
  for (const choice of verbCommands.includes(command) ? first.slice(0, 1) : new Set([first[0], first.at(-1)]))
    expect((await user.slash(command.name, valuesWith(choice))).message!.content, where + choice.name).not.toMatch(
      NOT_UNDERSTOOD,
    );
}

test.each(games)('every suggestion is understood by its name in $title', async ({ id, verbs }) => {
  const shamble = await startShamble({ services: { gamesPerServer: 1 } });
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { game: id, pace: 'none' });
  await shamble.slash(bea, 'game join');
  await shamble.slash(ada, 'game start');
  await shamble.slash((await shamble.awaited())!, 'do', { orders: 'end' });
  const isVerb = ({ command }) => verbCommands.includes(command);
  const own = suggesting.filter((each) => isVerb(each) && verbs.some(({ name }) => name === each.command.name));
  for (const each of own) await sendBack(shamble, (await shamble.awaited()) ?? ada, id, each);
  expect(own.some(({ option }) => offered.has(option))).toBe(true);

  // What does not depend on the game is tried once.
  const isAbout = ({ command, option }) =>
    option.name === 'seat' || command.options.some(({ name }) => name === 'game');
  for (const each of suggesting
    .filter((each) => !isVerb(each) && (isAbout(each) || !offered.has(each.option)))
    .toSorted((a, b) => Number(a.option.name === 'seat') - Number(b.option.name === 'seat')))
    await sendBack(shamble, ada, id, each);
});

test('so are those of a finished game and of a library’s entry', async () => {
  const { shamble, ann } = await stompTable();
  await shamble.click(ann, await shamble.slash(ann, 'game abandon'), 'Abandon it');
  await shamble.slash(ann, 'library add', { file: fileOf(SHORT_WALK) });
  const isPast = ({ command }) => /^(replay|game export|library)/.test(command.name);
  for (const each of suggesting.filter(isPast)) await sendBack(shamble, ann, 'stomp', each);
});

test('that has tried every option with suggestions, but for verbs that were not legal', () => {
  const untried = suggesting.filter(({ command, option }) => !verbCommands.includes(command) && !offered.has(option));
  expect(untried.map(({ command, option }) => `/${command.name} ${option.name}`)).toEqual([]);
});
