// Other people's rosters, from the folder that REAL_ROSTERS names. Its README.md has a row for each, with what is right.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { sum } from '../../../../src/util/lists.js';
import { reasonOf, valueOf } from '../../../support/rules.js';
import { type ListedUnit, read } from './invented-rosters.js';

const folder = process.env.REAL_ROSTERS;

/** The file as it is, read without the importer. */
function treeOf(bytes: Buffer) {
  const xml = bytes[0] === 0x50 ? Buffer.from(Object.values(unzipSync(bytes))[0]!) : bytes;
  const isArray = (name: string) => ['force', 'selection', 'profile'].includes(name);
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(xml).roster;
}

const childrenOf = (node) => node.selections?.selection ?? [];
const profilesOf = (node, type: RegExp) => (node.profiles?.profile ?? []).filter(({ typeName }) => type.test(typeName));
const isModel = (node) => node.type === 'model' || profilesOf(node, /^(Unit|Vehicle|Walker)$/).length > 0;
const weaponsOn = (node): number =>
  Number(profilesOf(node, /^Weapon$/).some(({ name }) => !/grenade|bombs?$/i.test(name))) * Number(node.number) +
  sum(childrenOf(node).map((child) => (isModel(child) ? 0 : weaponsOn(child))));

/** Its models that have no weapon of their own, less one for each of the unit's if those are counted out. */
function mostUnarmedIn(node): number {
  const members = childrenOf(node).filter(isModel);
  if (members.length === 0) return isModel(node) && weaponsOn(node) === 0 ? Number(node.number) : 0;
  const names = (each): string[] => [
    ...(profilesOf(each, /^Weapon$/).length > 0 && weaponsOn(each) > 0 ? [each.name] : []),
    ...childrenOf(each).flatMap((child) => (isModel(child) ? [] : names(child))),
  ];
  const listedOnce = names(node).some((name, _, all) => all.indexOf(name) === all.lastIndexOf(name));
  return listedOnce ? 0 : Math.max(0, sum(members.map(mostUnarmedIn)) - weaponsOn(node));
}

test.skipIf(!folder)('real rosters have their totals, their models and their weapons, or are refused by name', () => {
  const table = readFileSync(join(folder!, 'README.md'), 'utf8');
  const rows = [...table.matchAll(/^\| (\S+\.rosz?) \| (\d+) \| (\d+) \|.*\| (.+) \|$/gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, file, points, models, right] of rows) {
    const bytes = readFileSync(join(folder!, file!));
    const tree = treeOf(bytes);
    if (right!.startsWith('Refused')) {
      expect(reasonOf(read(bytes)), file).toContain(tree.gameSystemName);
      continue;
    }
    const { figures, contents, notUnderstood } = armyLoadout.review(valueOf(read(bytes)));
    const groups = (contents.units as ListedUnit[]).flatMap((unit) => unit.models);
    const unarmed = sum(groups.map(({ count, weapons }) => (weapons.length === 0 ? count : 0)));
    expect(figures.points, file).toBe(Number(points));
    expect(sum(groups.map(({ count }) => count)), file).toBeGreaterThanOrEqual(Number(models));
    expect(unarmed, file).toBeLessThanOrEqual(sum(tree.forces.force.flatMap(childrenOf).map(mostUnarmedIn)));
    expect(notUnderstood.length, file).toBeLessThan(10);
    expect(notUnderstood[0]!.includes(tree.gameSystemName), file).toBe(right!.includes('edition named'));
  }
});
