import { HOUR } from '../src/util/time.js';
import { type Build, checkout, release } from './builds.js';
import { report } from './figures.js';
import { type Rig, withRig } from './rig.js';
import { lobbyOfBots, startGame } from './tables.js';

const GAMES_OF_EACH = 2;

/** The pages that are in use, indexes and unfilled room included. */
async function kilobytesIn({ db }: Rig): Promise<number> {
  const [{ bytes }] = await db.$queryRaw<[{ bytes: bigint }]>`
    SELECT (page_count - freelist_count) * page_size AS bytes
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return Number(bytes) / 1000;
}

/** Starts the checkout on the rig's database as if two hours had passed, and waits until it has packed every game. */
async function leaveToPack(rig: Rig, build: Build): Promise<void> {
  await rig.stop();
  const at = new Date(Date.now() - 2 * HOUR);
  await rig.db.logEntry.updateMany({ data: { at } });
  await rig.restartAs(build);
  await rig.untilNo(async () => (await rig.db.turn.count()) + (await rig.db.logEntry.count()));
  await rig.idle();
}

/** A finished game's mean size as it was played, and after the checkout has had it for a while. */
function sizesIn(build: Build, games: readonly string[]): Promise<{ played: number; packed: number }> {
  return withRig(build, async (rig) => {
    const empty = await kilobytesIn(rig);
    const played = games.flatMap((game) => Array<string>(GAMES_OF_EACH).fill(game));
    for (const game of played) await startGame(rig, await lobbyOfBots(rig, game));
    await rig.untilNo(() => rig.db.gameTable.count({ where: { phase: { not: 'finished' } } }));
    await rig.idle();
    const meanSize = async (): Promise<number> => ((await kilobytesIn(rig)) - empty) / played.length;
    const before = await meanSize();
    await leaveToPack(rig, await checkout());
    return { played: before, packed: await meanSize() };
  });
}

export async function measureSize(games: readonly string[]): Promise<void> {
  const old = await release();
  const [before, now] = await Promise.all([sizesIn(old, games), sizesIn(await checkout(), games)]);
  for (const [name, size] of [
    [`a finished game against ${old.name}’s`, now.packed],
    [`${old.name}’s finished games, after the upgrade`, before.packed],
  ] as const)
    report(name, size / before.played, `${size.toFixed(0)} KB against ${before.played.toFixed(0)} KB`, { most: 0.25 });
  report('a finished game before it is packed', now.played, 'KB');
}
