import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { browserTest, openPage, PHONE } from '../support/chromium.js';
import { visit } from '../web/visitor.js';

/** Resolves with the address that it prints. */
function npmStart() {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-'));
  const env = {
    ...process.env,
    // Set but empty, so that a token in a developer's .env is not used.
    DISCORD_TOKEN: '',
    PRACTICE_DATABASE_URL: `file:${join(folder, 'practice.db')}`,
    PRACTICE_PORT: '0',
  };
  const npm = spawn('npm', ['start'], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(npm, 'close');
  onTestFinished(async () => {
    // To the whole group, as Ctrl+C does.
    if (npm.exitCode === null) process.kill(-npm.pid!, 'SIGINT');
    await closed;
    rmSync(folder, { recursive: true });
  });
  return new Promise((resolve, reject) => {
    let printed = '';
    npm.stdout.on('data', (text) => {
      printed += text;
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
      if (address) resolve(address[0]);
    });
    npm.on('close', () => reject(new Error(`npm start ended, having printed:\n${printed}`)));
  });
}

browserTest('a newcomer starts it, opens the page, adds a bot and plays Zombie Stomp to the end', async () => {
  const { page, errors } = await openPage(await npmStart(), PHONE);
  const buttonIn = (scope, name) => scope.getByRole('button', { name, exact: true, disabled: false });
  const press = async (button) => {
    await button.click();
    await page.locator('[role=log][aria-busy=false]').waitFor();
  };

  await page.getByRole('button', { name: '/game new' }).click();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('stomp');
  await press(buttonIn(page, 'Submit'));
  await press(buttonIn(page, 'Add bot'));
  await press(buttonIn(page, 'Start'));

  const newest = page.getByRole('article').last();
  const myTurn = newest.filter({ hasText: '@Player 1, your turn' });
  // A panel that was opened as the game ended stands below the result.
  const result = page.getByRole('article').filter({ has: buttonIn(page, 'Rematch') });
  const next = buttonIn(result, 'Rematch')
    .or(buttonIn(myTurn, 'Take turn'))
    .or(buttonIn(newest, /^(Suggest|Accept)$/))
    .first();
  const pressed = [];
  for (let label = await next.innerText(); label !== 'Rematch'; label = await next.innerText()) {
    pressed.push(label);
    await press(next);
    if (pressed.length > 1) continue;
    const link = await newest.getByRole('link', { name: 'Open board' }).getAttribute('href');
    expect((await visit(link!)).board.seat?.tools).toBeDefined();
  }

  expect(pressed.slice(0, 3)).toEqual(['Take turn', 'Suggest', 'Accept']);
  expect(await result.innerText()).toMatch(/(Won|Lost):.*@Player 1/);
  const board = result.getByAltText('Zombie Stomp');
  await expect.poll(() => board.evaluate((image) => image.naturalWidth), { timeout: 10_000 }).toBeGreaterThan(400);
  expect(errors).toEqual([]);
});
