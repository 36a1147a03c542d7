import { stringify } from 'yaml';
import type { Loadout } from '../../../engine/loadout.js';
import { WrittenFile } from '../../../engine/scenarios/written-file.js';
import { type Result, refused } from '../../../util/result.js';
import { CODICES, readyMadeArmy } from '../content/codices.js';
import { ZOMBIES } from '../state.js';
import { type Army, armySchema, budgetFor, writtenArmySchema } from './army.js';
import { screen } from './builder/builder.js';
import { EDIT_FORMS, edit, suggest } from './editing/edits.js';
import { armiesIn, fielded } from './fielded.js';
import { NONE } from './profile.js';
import { review } from './review.js';
import { readRoster } from './roster/files.js';

const FILE_BYTES = 2 * 1024 * 1024;
/** A lower limit for a list in YAML, which is slow to parse. Real lists are far smaller. */
const LIST_BYTES = 256 * 1024;

/** Keys with these values are left out of a written file, and so are empty lists. */
const DEFAULTS: Readonly<Record<string, unknown>> = {
  ...{ count: 1, extra: 0, bought: false, range: 0, wielder: 0, shots: 1, mastery: 0, capacity: 0, firePoints: 0 },
  ...{ ap: NONE, save: NONE, invulnerable: NONE, feelNoPain: NONE },
};

function write(army: Army): string {
  const isDefault = (key: string, value: unknown): boolean =>
    DEFAULTS[key] === value || (Array.isArray(value) && value.length === 0 && key !== 'units');
  return stringify(army, (key: string, value: unknown) => (isDefault(key, value) ? undefined : value), {
    aliasDuplicateObjects: false,
  });
}

/** Goes by what a file holds, since phones rename and strip extensions. */
function read(_fileName: string, bytes: Uint8Array): Result<Army> {
  if (bytes.length > FILE_BYTES) return refused('An army file can be 2 MB at most.');
  const roster = readRoster(bytes);
  if (roster) return roster;
  if (bytes.length > LIST_BYTES) return refused('This is no roster, and a list in YAML can be 256 KB at most.');
  const file = WrittenFile.read(bytes);
  return file.ok ? file.value.verdict(file.value.check(writtenArmySchema)) : file;
}

export const armyLoadout: Loadout<Army> = {
  name: 'army',
  schema: armySchema,
  fileBytes: FILE_BYTES,
  empty: armySchema.parse({ units: [] }),
  readyMade: [
    ...[3, 2, 1].flatMap((players) =>
      CODICES.map((codex) => ({
        id: `${codex.id}-${budgetFor(players)}`,
        label: `${codex.title}, ${budgetFor(players)} points`,
        loadout: readyMadeArmy(codex, players),
      })),
    ),
    ...[...CODICES, { id: 'own', title: 'for your own models' }].map(({ id, title }) => ({
      id: `${id}-empty`,
      label: `Empty: ${title}`,
      loadout: armySchema.parse({ codex: id, units: [] }),
    })),
  ],
  edits: EDIT_FORMS,
  broughtBy: (seat) => seat !== ZOMBIES,
  fixedBy: armiesIn,
  read,
  write,
  named: (army, name) => ({ ...army, name }),
  fielded,
  edit,
  suggest,
  review,
  screen,
};
