import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitmentTo } from '../../../src/engine/chance/committed-dice.js';
import { backUp } from '../../../src/store/backup.js';
import { exportGame, verifyRecord } from '../../../src/tables/history/records.js';
import { reasonOf, valueOf } from '../../support/rules.js';
import { scratchFolder } from '../../support/services.js';
import { type Shamble, startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

async function backupOf(shamble: Shamble) {
  const path = join(scratchFolder(), 'backup.jsonl.gz');
  await backUp(shamble.location, path);
  return path;
}

const hashesPosted = (shamble: Shamble) =>
  shamble.posts().flatMap(({ content }) => /hash is `?(\w{64})/.exec(content)?.[1] ?? []);

test('a restored game goes on under a new secret, and its dice can be checked across the change', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.startGame('stomp', { zombies: ada, 'survivor-1': bea });
  const playOn = async (user) =>
    shamble.click(user, await shamble.click(user, await shamble.slash(user, 'turn'), 'Suggest'), 'Accept');
  const abandon = async () => shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  const exported = async () => JSON.parse(await exportGame(shamble.services, (await shamble.table()).table));
  const backup = await backupOf(shamble);
  await abandon();
  const [, posted] = /secret was (\w{64})/.exec(shamble.lastPost().content)!;

  await shamble.restoreFrom(backup);
  expect(hashesPosted(shamble)).toEqual([commitmentTo(posted!), expect.not.stringContaining(commitmentTo(posted!))]);
  expect(shamble.lastPost().content).toContain('your turn');
  const [{ fromRoll }] = (await exported()).restores;
  expect(JSON.stringify(await exported())).not.toContain('"secret"');
  while ((await exported()).rollCount < fromRoll + 2) await playOn(await shamble.awaited());
  if (await shamble.awaited()) await abandon();

  const record = await exported();
  expect(fromRoll).toBeGreaterThan(0);
  expect(record.format).toBe(2);
  expect(valueOf(verifyRecord(record))).toEqual({ rolls: record.rollCount, commitments: hashesPosted(shamble) });
  expect(reasonOf(verifyRecord({ ...record, restores: [] }))).toMatch(/but the secret gives/);
  expect(reasonOf(verifyRecord({ ...record, restores: [{ ...record.restores[0], secret: posted }] }))).toMatch(
    /after a restore/,
  );
});

test('each restore has a secret of its own, also for a lobby, and a restart changes none', async () => {
  const shamble = await startShamble();
  await shamble.slash(shamble.users[0], 'game new', { game: 'stomp' });
  const backup = await backupOf(shamble);
  const secrets: string[] = [];
  for (const step of [
    shamble.settle,
    () => shamble.restoreFrom(backup),
    () => shamble.restoreFrom(backup),
    () => shamble.restart(),
  ]) {
    await step();
    secrets.push((await shamble.table()).table.secret);
  }
  expect(secrets.map((secret) => secrets.indexOf(secret))).toEqual([0, 1, 2, 2]);
});

test('a button from a turn that a restore lost does nothing when that turn comes again', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const backup = await backupOf(shamble);
  await say(ann, 'end');
  const panel = await shamble.slash(zed, 'turn');
  await shamble.restoreFrom(backup);
  await say(ann, 'end');
  expect((await shamble.click(zed, panel, 'End turn')).content).toMatch(/out of date/);
});
