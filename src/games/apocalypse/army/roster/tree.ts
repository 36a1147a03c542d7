import { leastBy, sum } from '../../../../util/lists.js';
import { clipped, quoted } from '../../../../util/words.js';
import { slugOf } from '../profile.js';

const DEEPEST = 20;
/** In a whole roster. Each is several times what the largest real one holds. */
const MOST = { forces: 50, selections: 3000, profiles: 3000, rules: 5000, categories: 10_000, costs: 10_000 };
const MOST_CHARACTERISTICS = 50;
const LONGEST_NAME = 100;
const LONGEST_VALUE = 300;

/** A profile, with its characteristics as written, by slug. */
export interface Sheet {
  readonly name: string;
  readonly type: string;
  readonly values: ReadonlyMap<string, string>;
}

/** The same in every version of the format, and in its JSON. */
export interface Selection {
  readonly name: string;
  /** `unit`, `model` or `upgrade`. Catalogues' authors use them loosely. */
  readonly type: string;
  /** For all of its parent's models together. */
  readonly number: number;
  /** Covers its `number`, and leaves out its children. */
  readonly cost: number;
  readonly categories: readonly string[];
  readonly rules: readonly string[];
  readonly sheets: readonly Sheet[];
  readonly children: readonly Selection[];
}

export interface Roster {
  readonly name: string;
  /** The game and edition that it says it is for. */
  readonly system: string;
  /** Its own total and limit, where it states them. */
  readonly total?: number;
  readonly limit?: number;
  /** Those of the whole army. */
  readonly rules: readonly string[];
  /** Each top selection of each force, with the codex that it came from. */
  readonly entries: readonly { readonly codex: string; readonly entry: Selection }[];
}

/** Its message is for the player. */
export class BadRoster extends Error {}

type Node = Record<string, unknown>;

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function textOf(value: unknown, longest = LONGEST_NAME): string {
  const isText = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isText ? clipped(String(value).trim(), longest).replace(/\s+/g, ' ') : '';
}

/** XML wraps a list, as in `<rules><rule/></rules>`, and JSON does not. */
function listIn(node: Node, plural: string): Node[] {
  const wrapper = node[plural];
  return [isNode(wrapper) ? wrapper[plural.replace(/ies$/, 'ys').slice(0, -1)] : wrapper].flat().filter(isNode);
}

/** Every list is measured before anything is read from it. */
function checkSize(node: Node, left = { ...MOST }, depth = 0): void {
  if (depth > DEEPEST) throw new BadRoster(`A roster can be nested ${DEEPEST} deep at most.`);
  if (listIn(node, 'characteristics').length > MOST_CHARACTERISTICS)
    throw new BadRoster(`A profile can have ${MOST_CHARACTERISTICS} characteristics at most.`);
  for (const list of Object.keys(MOST) as (keyof typeof MOST)[]) {
    const items = listIn(node, list);
    left[list] -= items.length;
    if (left[list] < 0) throw new BadRoster(`A roster can have ${MOST[list]} ${list} at most.`);
    for (const item of items) checkSize(item, left, depth + 1);
  }
}

function numberIn(value: unknown, owner: string): number | undefined {
  if (value === undefined) return undefined;
  const number = Number(textOf(value) || Number.NaN);
  if (!Number.isFinite(number)) throw new BadRoster(`${owner} has ${quoted(textOf(value))} where a number should be.`);
  return number;
}

function costsUnder(node: Node): Node[] {
  const inner = ['forces', 'categories', 'selections'].flatMap((list) => listIn(node, list));
  return [...listIn(node, 'costs'), ...inner.flatMap(costsUnder)];
}

/** A game can have several kinds of cost. If none is called points, it is the one of which most is spent. */
function pointsNameIn(roster: Node): string {
  const spent = new Map<string, number>();
  for (const { name, value } of costsUnder(roster))
    spent.set(textOf(name), (spent.get(textOf(name)) ?? 0) + (Number(textOf(value)) || 0));
  const named = [...spent].filter(([name, total]) => total > 0 && /^(pts?|points?)\b/i.test(name));
  return leastBy(named.length > 0 ? named : spent, ([, total]) => -total)?.[0] ?? '';
}

/** Version 1.15 has an attribute where later ones have a list. */
function pointsIn(costs: readonly Node[], attribute: unknown, pointsName: string, owner: string): number | undefined {
  const points = costs.filter(({ name }) => textOf(name) === pointsName);
  return points.length > 0 ? sum(points.map(({ value }) => numberIn(value, owner) ?? 0)) : numberIn(attribute, owner);
}

function namesIn(node: Node, list: string): string[] {
  return listIn(node, list).map(({ name }) => textOf(name));
}

function sheetOf(node: Node): Sheet {
  const values = listIn(node, 'characteristics').map((each): [string, string] => [
    slugOf(textOf(each.name)),
    textOf(each.value ?? each.$text, LONGEST_VALUE),
  ]);
  return {
    name: textOf(node.name),
    type: slugOf(textOf(node.typeName ?? node.profileTypeName ?? node.type)),
    values: new Map(values),
  };
}

function selectionOf(node: Node, pointsName: string, inherited: readonly string[] = []): Selection {
  const name = textOf(node.name);
  const number = numberIn(node.number, name) ?? 1;
  if (!Number.isInteger(number) || number < 0) throw new BadRoster(`${name} is taken ${number} times.`);
  const own = listIn(node, 'categories').toSorted(
    (a, b) => Number(textOf(b.primary) === 'true') - Number(textOf(a.primary) === 'true'),
  );
  return {
    name,
    type: textOf(node.type).toLowerCase(),
    number,
    cost: pointsIn(listIn(node, 'costs'), node.points, pointsName, name) ?? 0,
    categories: [...own.map((category) => textOf(category.name)), ...inherited],
    rules: namesIn(node, 'rules'),
    sheets: listIn(node, 'profiles').map(sheetOf),
    children: selectionsIn(node, pointsName),
  };
}

function selectionsIn(node: Node, pointsName: string, inherited?: readonly string[]): Selection[] {
  return listIn(node, 'selections')
    .map((child) => selectionOf(child, pointsName, inherited))
    .filter(({ number }) => number > 0);
}

function forcesIn(parent: Node): Node[] {
  return listIn(parent, 'forces').flatMap((force) => [force, ...forcesIn(force)]);
}

/** From parsed XML or JSON. Throws a `BadRoster`. */
export function rosterIn(tree: unknown): Roster {
  if (!isNode(tree) || !isNode(tree.roster))
    throw new BadRoster('This is not a roster. In your list builder, save the list itself as a .rosz or .ros file.');
  const { roster } = tree;
  checkSize(roster);
  const pointsName = pointsNameIn(roster);
  const forces = forcesIn(roster);
  return {
    name: textOf(roster.name),
    system: textOf(roster.gameSystemName),
    total: pointsIn(listIn(roster, 'costs'), roster.points, pointsName, 'The total'),
    limit: pointsIn(listIn(roster, 'costLimits'), roster.pointsLimit, pointsName, 'The limit'),
    rules: [roster, ...forces].flatMap((node) => namesIn(node, 'rules')),
    entries: forces.flatMap((force) =>
      [
        ...listIn(force, 'categories').flatMap((each) => selectionsIn(each, pointsName, [textOf(each.name)])),
        ...selectionsIn(force, pointsName),
      ].map((entry) => ({ codex: textOf(force.catalogueName), entry })),
    ),
  };
}

/** It, and all that it holds. */
export function everythingIn(selection: Selection): Selection[] {
  return [selection, ...selection.children.flatMap(everythingIn)];
}

export function costOf(selection: Selection): number {
  return sum(everythingIn(selection).map(({ cost }) => cost));
}
