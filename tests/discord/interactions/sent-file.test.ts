import { expect, test } from 'vitest';
import { gameNamed } from '../../../src/tables/index.js';
import { startShamble } from '../../support/shamble.js';

test('an army is named after its file as the player named it, and not as Discord rewrote that', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'army new', { from: gameNamed('apocalypse').extras.loadout.readyMade[0].id });
  const [exported] = (await shamble.slash(ada, 'army export')).attachments;
  const file = { name: 'Zoë’s v1.2 list.yaml', bytes: shamble.discord.files.get(exported.id).bytes };
  expect(shamble.discord.files.addFromUser(file).filename).toBe('Zos_v1.2_list.yaml');
  await shamble.slash(bea, 'army import', { file });
  expect(await shamble.services.store.players.loadoutsOf(bea.id)).toMatchObject([{ name: 'Zoë’s v1.2 list' }]);
});
