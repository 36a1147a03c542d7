import { range } from '../../../../util/lists.js';
import { isMachine, type Profile, profileSchema, revoke } from '../profile.js';
import { type Body, isNamedFor } from './bodies.js';
import { type FoundModel, outfit, type Reading, share } from './gear.js';
import { countIn, modelNameFor } from './names.js';
import type { Remark } from './remarks.js';
import { profileFrom } from './sheets.js';
import type { Selection } from './tree.js';

/** "Two Drones" is often one selection. */
export function countOf({ name, number }: Selection): number {
  return number === 1 ? countIn(name) : number;
}

function profileOf(selection: Selection, { sheet, borrowed }: Body, remark: Remark): Profile {
  const name = modelNameFor(selection.name);
  if (!sheet) return profileSchema.parse({ name, points: 0, t: 1, w: 1, blank: true });
  const profile = profileFrom(sheet, remark);
  if (!borrowed) return profile;
  for (const rule of ['character', 'independent-character', 'unique'] as const) revoke(profile, rule);
  return { ...profile, name };
}

/** Those to whom a selection's cost, rules and gear belong: a hero and not its pets, a squad and not its transport. */
function bearersOf(selection: Selection, body: Body | undefined, own: FoundModel[], inner: FoundModel[]): FoundModel[] {
  if (body && (selection.type !== 'unit' || !body.sheet || isNamedFor(selection, body.sheet))) return own;
  const all = [...own, ...inner];
  const living = all.filter(({ profile }) => !isMachine(profile));
  const carried = all.filter(({ profile }) => profile.capacity === 0);
  const walkers = carried.filter(({ profile }) => profile.type === 'walker');
  return [living, walkers, carried].find(({ length }) => length > 0) ?? all;
}

/** The models of a selection and of all that it holds, each with its gear and its share of the cost. */
export function modelsIn(
  selection: Selection,
  bodies: ReadonlyMap<Selection, Body>,
  reading: Reading,
  above = selection,
): FoundModel[] {
  const unit = selection.type === 'unit' ? selection : above;
  const members = selection.children.map((child) => modelsIn(child, bodies, reading, unit));
  const inner = members.flat();
  const body = bodies.get(selection);
  const profile = body && profileOf(selection, body, reading.remark);
  const own = profile
    ? range(countOf(selection)).map(() => ({ profile: structuredClone(profile), selection, unit, warlord: false }))
    : [];
  const bearers = bearersOf(selection, body, own, inner);
  if (bearers.length === 0) return [];

  // A squad's own cost pays for those of its models that are listed as free, such as its leader.
  const unpaid = bearers.filter((model) => model.selection === selection || model.selection.cost === 0);
  share(unpaid.length > 0 ? unpaid : bearers, selection.cost);
  const gear = selection.children.filter((_, index) => members[index]?.length === 0);
  outfit(bearers, selection, gear, reading);
  return [...own, ...inner];
}
