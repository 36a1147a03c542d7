import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags, Routes } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { startPracticeTable } from '../../src/practice/table.js';
import { browserTest, DESKTOP, openPage, PHONE } from '../support/chromium.js';
import { button, connect, MODAL, menu, row } from './stand-in/small-bot.js';

const flags = MessageFlags.Ephemeral;

async function visit(handle, viewport = DESKTOP) {
  const table = await startPracticeTable({ port: 0 });
  onTestFinished(() => table.close());
  await connect(table, handle);
  const { page, errors } = await openPage(table.url, viewport);
  onTestFinished(() => expect(errors).toEqual([]));
  await page.getByText('Welcome to the practice table').waitFor();
  const line = page.getByRole('combobox', { name: 'Command' });
  const type = async (text) => {
    await line.fill(text);
    await line.press('Enter');
  };
  const press = (name) => page.getByRole('button', { name }).last().click();
  const said = (text) => page.getByRole('log').getByText(text, { exact: true }).waitFor();
  return { page, line, type, press, said };
}

/** Answers with the command as it arrived. */
async function echo(it) {
  if (it.isAutocomplete()) return it.respond([{ name: `The ${it.options.getFocused()} seat`, value: 'seat-7' }]);
  const words = [it.commandName];
  for (const { name, value, user, attachment } of it.options.data[0]?.options ?? it.options.data) {
    const upload = attachment && (await (await fetch(attachment.url)).text());
    words.push(`${name}=${JSON.stringify(upload ?? user?.displayName ?? value)}`);
  }
  return it.reply(words.join(' '));
}

browserTest('the welcome runs commands at a click, and a whole typed line runs at Enter', async () => {
  const { page, line, type, press, said } = await visit(echo);
  await press('/help How to play');
  await said('help');
  await press('/game new');
  await said('game');
  await type('/Game  new game:Sto rounds: 3 thread:true friend:@player 2');
  await said('game game="stomp" rounds=3 thread=true friend="Player 2"');
  await type('/say move d1 d4; end');
  await said('say text="move d1 d4; end"');

  for (const [text, problem] of [
    ['hello', 'only its slash commands'],
    ['/game new colour:red', 'does not take "colour:red"'],
    ['/game new rounds:many', '"rounds" must be a whole number'],
  ]) {
    await type(text);
    await page.getByRole('alert').getByText(problem).waitFor();
  }
  expect(await line.inputValue()).toBe('/game new');
  expect(await page.getByLabel('rounds').inputValue()).toBe('many');
});

browserTest('a command is found by search and filled in by fields, autocomplete and upload', async () => {
  const { page, line, press, said } = await visit(echo, PHONE);
  await line.fill('/lobby');
  await line.press('Enter');
  await page.getByRole('option', { name: 'Axe' }).click();
  await page.getByLabel('seat').fill('red');
  await page.getByRole('option', { name: 'The red seat' }).click();
  await page
    .getByLabel('scenario')
    .setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from('é: 1') });
  await press('Send');
  await said('game game="axe" seat="seat-7" scenario="é: 1"');
});

browserTest('markdown is drawn, and HTML stays text', async () => {
  const content = (it) =>
    [
      `## Turn 2 for ${it.user}`,
      '**bold *both*** _slanted_ snake_case_name `a*b*` \\*plain\\* ||secret|| <t:1800000000:t> </help:1>',
      '- one\n  - inner\n- two',
      '> quoted',
      '-# small',
      '[rules](http://127.0.0.1/rules) [bad](javascript:alert(1)) <img src=x onerror=alert(1)>',
      '```\n# a1 *\n```',
    ].join('\n');
  const { page, type } = await visit((it) => it.reply(content(it)));
  await type('/help');
  const text = page.locator('article .text');
  await text.waitFor();
  const drawn = {
    h4: ['Turn 2 for @Player 1'],
    strong: ['bold both'],
    em: ['both', 'slanted'],
    code: ['a*b*'],
    '.spoiler': ['secret'],
    time: ['17:00'],
    'button.mention': ['/help'],
    'li li': ['inner'],
    blockquote: ['quoted'],
    small: ['small'],
    a: ['rules'],
    pre: ['# a1 *'],
    img: [],
  };
  for (const [selector, texts] of Object.entries(drawn)) {
    expect((await text.locator(selector).allTextContents()).map((it) => it.trim())).toEqual(texts);
  }
  expect(await text.textContent()).toMatch(/snake_case_name.*\*plain\*.*<img src=x onerror=alert\(1\)>/s);
});

browserTest('pictures, files, buttons, menus and modals work at a phone’s width', async () => {
  const files = [
    { name: 'board.png', attachment: createCanvas(900, 600).toBuffer('image/png'), description: 'An empty board' },
    { name: 'game.json', attachment: Buffer.from('{}') },
  ];
  const embeds = [{ title: 'Your turn', image: { url: 'attachment://board.png' } }];
  const several = { ...menu('Red', 'Green', 'Blue'), custom_id: 'several', placeholder: 'Pick two', max_values: 2 };
  const components = [row(button('Go'), button('Type')), row(menu('North', 'South')), row(several)];
  const { page, type, press, said } = await visit((it) => {
    if (it.isCommand()) return it.reply({ flags, files, embeds, components });
    if (it.customId === 'type') return it.showModal(MODAL);
    return it.update(it.fields?.getTextInputValue('orders') ?? it.values?.join('+') ?? 'went');
  }, PHONE);
  await type('/help');

  await press('An empty board');
  const enlarged = page.getByRole('dialog').getByAltText('An empty board');
  await expect.poll(() => enlarged.evaluate((image) => image.naturalWidth)).toBe(900);
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('game.json').click()]);
  expect(download.suggestedFilename()).toBe('game.json');

  await press('Go');
  await said('went');
  await press('Pick one');
  await page.getByRole('option', { name: 'South' }).click();
  await said('south');
  await press('Pick two');
  for (const name of ['Red', 'Blue']) await page.getByRole('option', { name }).click();
  await press('Done');
  await said('red+blue');
  await press('Type');
  await page.getByRole('textbox', { name: 'Orders' }).fill('end');
  await press('Submit');
  await said('end');
  expect(await page.locator('#scroller').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await press('Dismiss');
  expect(await page.getByRole('article').count()).toBe(0);
});

browserTest('each player has their own private messages, DMs and pings, and shares the threads', async () => {
  const { page, type, press, said } = await visit(async (it) => {
    const friend = it.options.getUser('friend');
    const thread = await it.channel.threads.create({ name: 'Second game' });
    await thread.send(`Over to ${friend}`);
    await friend.send('A reminder');
    await it.reply({ flags, content: 'For your eyes' });
  });
  await type('/game new friend:Player 3');
  await said('For your eyes');
  await page.getByText('Only you can see this').waitFor();

  await press('Player 3, 2 unread');
  await page.getByText('For your eyes').waitFor({ state: 'detached' });
  await press('Second game, 1 unread');
  await said('Over to @Player 3');
  await press('Shamble, 1 unread');
  await said('A reminder');
  await page.reload();
  await said('A reminder');
  expect(await page.getByRole('button', { name: 'unread' }).count()).toBe(0);
});

browserTest(
  'a tap on a mention fills in its command, and a picked suggestion goes by its name once another option is edited',
  async () => {
    const { page, line, type, press, said } = await visit((it) =>
      it.commandName === 'help' ? it.reply('Use </game new:1>') : echo(it),
    );
    await type('/help');
    await page.locator('button.mention').click();
    expect(await line.inputValue()).toBe('/game new');
    await page.getByLabel('seat').fill('red');
    await page.getByRole('option', { name: 'The red seat' }).click();
    await page.getByLabel('rounds').fill('3');
    await press('Send');
    await said('game seat="The red seat" rounds=3');
  },
);

browserTest('a form shows each kind of field, and sends what was put in it', async () => {
  const field = (type, label, more = {}) => ({ type: 18, label, component: { type, custom_id: label, ...more } });
  const { options } = menu('North', 'South');
  const components = [
    { type: 10, content: '**Hello**' },
    field(3, 'Menu', { options }),
    field(21, 'Radio', { options }),
    field(23, 'Box'),
    field(19, 'File'),
  ];
  const { page, type, press, said } = await visit((it) => {
    if (it.isCommand())
      return it.client.rest.post(Routes.interactionCallback(it.id, it.token), {
        body: { type: 9, data: { ...MODAL, components } },
        auth: false,
      });
    const { fields } = it;
    const read = [fields.getStringSelectValues('Menu'), fields.getRadioGroup('Radio'), fields.getCheckbox('Box')];
    return it.reply([...read, fields.getUploadedFiles('File').first().name].join(' '));
  }, PHONE);
  await type('/help');
  expect(await page.getByRole('dialog').locator('strong').innerText()).toBe('Hello');
  await page.getByRole('combobox', { name: 'Menu' }).selectOption('South');
  await page.getByRole('radio', { name: 'North' }).check();
  await page.getByRole('checkbox', { name: 'Box' }).check();
  await page.getByLabel('File').setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from('a') });
  await press('Submit');
  await said('south north true a.yaml');
});

browserTest('a message in Components V2 shows its parts in their order', async () => {
  const files = [{ name: 'board.png', attachment: createCanvas(40, 30).toBuffer('image/png') }];
  const components = [
    { type: 10, content: 'The story' },
    { type: 12, items: [{ media: { url: 'attachment://board.png' }, description: 'The board' }] },
    { type: 10, content: '**Move where?**' },
    row(button('north', { label: 'North' })),
  ];
  const { page, type } = await visit(
    (it) => it.reply({ flags: flags | MessageFlags.IsComponentsV2, components, files }),
    PHONE,
  );
  await type('/help');
  const parts = [
    page.getByText('The story'),
    page.getByAltText('The board'),
    page.getByText('Move where?'),
    page.getByRole('button', { name: 'North' }),
  ];
  const tops = await Promise.all(parts.map(async (part) => (await part.boundingBox())!.y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  expect(new Set(tops).size).toBe(4);
});
