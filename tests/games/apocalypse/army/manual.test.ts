// The tables of docs/armies.md are made from the code. `npx vitest run -u` on this file writes them afresh.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import type { Weapon } from '../../../../src/games/apocalypse/army/profile.js';
import { statLineOf, weaponLineOf } from '../../../../src/games/apocalypse/army/stat-line.js';
import type { Codex } from '../../../../src/games/apocalypse/content/codex.js';
import { CODICES } from '../../../../src/games/apocalypse/content/codices.js';
import { unique } from '../../../../src/util/lists.js';
import { capitalised } from '../../../../src/util/words.js';

const PAGE = fileURLToPath(new URL('../../../../docs/armies.md', import.meta.url));

const tableOf = (heads: string[], rows: (string | number)[][]) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
const namesOf = (weapons: readonly Weapon[]) => weapons.map(({ name }) => name).join(', ');

function sectionOf({ id, title, listings }: Codex) {
  const models = listings.map(({ profile, options }) => [
    ...[profile.name, profile.points, `${profile.slot} ${profile.type}`, statLineOf(profile)],
    ...[namesOf(profile.weapons), namesOf(options)],
  ]);
  const weapons = listings
    .flatMap(({ profile, options }) => [...profile.weapons, ...options])
    .map((each) => `${weaponLineOf(each)} | ${each.price ?? ''}${each.perArmy ? `, ${each.perArmy} to an army` : ''}`);
  return [
    `### ${title} (\`${id}\`)\n`,
    tableOf(['Model', 'Points', 'Slot and type', 'Profile', 'Weapons', 'May take'], models),
    tableOf(
      ['Weapon', 'Price'],
      unique(weapons)
        .toSorted()
        .map((row) => [row]),
    ),
  ].join('\n');
}

test('the manual has each edit, model and weapon once, as it is', async () => {
  const edits = armyLoadout.edits.map((form) => /^(.+?): (.+)$/.exec(form)!);
  const page = readFileSync(PAGE, 'utf8')
    .replace(/^\| Edit \| Job \|\n(\|.*\n)+/m, () =>
      tableOf(
        ['Edit', 'Job'],
        edits.map(([, usage, job]) => [`\`${usage}\``, capitalised(job!)]),
      ),
    )
    .replace(/^### Harbour Militia[^]*/m, () => CODICES.map(sectionOf).join('\n'));
  expect(page).toContain('| `add [N] MODEL');
  await expect(page).toMatchFileSnapshot(PAGE);
});
