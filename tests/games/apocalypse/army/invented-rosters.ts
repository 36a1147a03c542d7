// Small rosters of invented units, written as BattleScribe writes them.

import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { valueOf } from '../../../support/rules.js';

const escaped = (text: string) => text.replaceAll('"', '&quot;').replaceAll('<', '&lt;');

export const sheet = (name: string, type: string, values: Record<string, string | number>) =>
  `<profile name="${name}" typeName="${type}"><characteristics>${Object.entries(values)
    .map(([key, value]) => `<characteristic name="${key}">${escaped(String(value))}</characteristic>`)
    .join('')}</characteristics></profile>`;

const LINE = { 'Unit Type': 'Infantry', WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 7, Save: '4+' };
export const man = (name: string, more = {}) => sheet(name, 'Unit', { ...LINE, ...more });
export const leader = (name: string, more = {}) => man(name, { 'Unit Type': 'Infantry (Character)', A: 2, ...more });
export const machine = (name: string) =>
  sheet(name, 'Vehicle', { BS: 3, Front: 11, Side: 11, Rear: 10, HP: 3, Type: 'Tank, Transport' });
export const weapon = (name: string, Range = '24"', Strength = '4', AP = '5', Type = 'Rapid Fire') =>
  sheet(name, 'Weapon', { Range, Strength, AP, Type });

interface Details {
  number?: number;
  cost?: number;
  sheets?: string[];
  rules?: string[];
}

const selection =
  (type: string) =>
  (name: string, { number = 1, cost = 0, sheets = [], rules = [] }: Details = {}, ...children: string[]) =>
    `<selection name="${name}" type="${type}" number="${number}"><costs><cost name="pts" value="${cost}"/></costs>` +
    `<categories><category name="Troops" primary="true"/></categories><profiles>${sheets.join('')}</profiles>` +
    `<rules>${rules.map((rule) => `<rule name="${rule}"/>`).join('')}</rules><selections>${children.join('')}</selections></selection>`;

export const [unit, model, option] = [selection('unit'), selection('model'), selection('upgrade')];
/** A selection of one weapon, with its profile. */
export const gear = (name: string, details: Details = {}, ...line: string[]) =>
  option(name, { sheets: [weapon(name, ...line)], ...details });

export const roster = (entries: string[], { system = 'Ferries, 7th Edition', total = '' } = {}) =>
  `<roster name="Ferry Guard" gameSystemName="${system}">${total && `<costs><cost name="pts" value="${total}"/></costs>`}` +
  `<forces><force catalogueName="Ferry Guard"><selections>${entries.join('')}</selections></force></forces></roster>`;

export const read = (file: string | Uint8Array) =>
  armyLoadout.read('list', typeof file === 'string' ? Buffer.from(file) : file);

/** As `shamble army --json` has it. */
export interface ListedUnit {
  name: string;
  points: number;
  models: { name: string; count: number; weapons: string[] }[];
}

export const armyOf = (...entries: string[]) => valueOf(read(roster(entries)));

export const hands = (number: number, ...children: string[]) =>
  model('Deckhand', { number, cost: 10 * number, sheets: [man('Deckhand')] }, ...children);
