import { expect, test } from 'vitest';
import { openLog } from '../../src/cli/log.js';
import { MINUTE, SECOND } from '../../src/util/time.js';
import { startShamble } from '../support/shamble.js';

test('a gateway that answers 503 is a warning once a minute, and no fault', async () => {
  const logged = [];
  const log = openLog('warn', { write: (line) => logged.push(JSON.parse(line)) });
  const shamble = await startShamble({ services: { log } });
  let tries = 0;
  shamble.discord.faults.refuseGateway = () => {
    if (++tries === 3) shamble.clock.now += MINUTE;
    return tries <= 4;
  };
  shamble.discord.gateway.drop();
  await expect.poll(() => tries > 4 && shamble.bot.isConnected(), { timeout: 30 * SECOND }).toBe(true);
  expect(logged).toMatchObject(Array(2).fill({ level: 'warn', msg: 'the gateway cannot be reached' }));
});
