import { locationOf, nameOf } from '../store/location.js';
import { schemaOf } from '../store/migrate.js';
import { openStore } from '../store/store.js';
import { forget, isKnown, NO_WORKERS, openServices } from '../tables/index.js';
import { discordIdIn } from './discord-id.js';
import { CliError } from './error.js';
import { openLog } from './log.js';
import { readSettings } from './settings.js';

/** Does what /my forget does, for someone who cannot use it, such as after leaving the server. */
export async function forgetCommand(typed: string): Promise<void> {
  const user = discordIdIn(typed, 'user');
  const settings = readSettings();
  const location = locationOf(settings.DATABASE_URL);
  const schema = await schemaOf(location);
  if (schema === 'empty') throw new CliError(`${nameOf(location)} holds nobody. Check DATABASE_URL.`);
  if (schema === 'older')
    throw new CliError(`${nameOf(location)} is an older Shamble's. Start the bot once to upgrade it.`);
  const store = await openStore(location);
  try {
    // The seats go to bots, which play once the bot runs.
    const services = openServices({ store, log: openLog(settings.LOG_LEVEL ?? 'warn'), workers: NO_WORKERS });
    if (!(await isKnown(services, user))) throw new CliError(`${nameOf(location)} holds nothing about ${user}.`);
    await forget(services, user);
    console.log(`Forgot ${user}. Backups that you made before still hold their data.`);
  } finally {
    await store.close();
  }
}
