import { sum } from '../../../../util/lists.js';
import { slugOf } from '../profile.js';

const DEEPEST = 20;

/** A profile, with its characteristics as written, by slug. */
export interface Sheet {
  readonly name: string;
  readonly type: string;
  readonly values: ReadonlyMap<string, string>;
}

/** The same in every version of the format, and in its JSON. */
export interface Selection {
  readonly name: string;
  readonly number: number;
  /** Covers its `number`, and leaves out its children. */
  readonly cost: number;
  readonly categories: readonly string[];
  readonly rules: readonly string[];
  readonly sheets: readonly Sheet[];
  readonly children: readonly Selection[];
}

export class BadRoster extends Error {}

type Node = Record<string, unknown>;

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).trim()
    : '';
}

/** XML wraps a list, as in `<rules><rule/></rules>`, and JSON does not. */
export function listIn(node: Node, plural: string, singular = plural.slice(0, -1)): Node[] {
  const wrapper = node[plural];
  return [isNode(wrapper) ? wrapper[singular] : wrapper].flat().filter(isNode);
}

function numberIn(value: unknown, standard: number, owner: string): number {
  const number = value === undefined ? standard : Number(textOf(value) || Number.NaN);
  if (!Number.isFinite(number)) throw new BadRoster(`${owner} has "${textOf(value)}" where a number should be.`);
  return number;
}

function sheetOf(node: Node): Sheet {
  const values = listIn(node, 'characteristics').map((each): [string, string] => [
    slugOf(textOf(each.name)),
    textOf(each.value ?? each.$text),
  ]);
  return {
    name: textOf(node.name),
    type: slugOf(textOf(node.typeName ?? node.profileTypeName ?? node.type)),
    values: new Map(values),
  };
}

function selectionOf(node: Node, inherited: readonly string[], depth: number): Selection {
  if (depth > DEEPEST) throw new BadRoster(`Its selections are nested more than ${DEEPEST} deep.`);
  const name = textOf(node.name);
  const points = listIn(node, 'costs').filter((cost) => /^(pts|points?)$/i.test(textOf(cost.name)));
  const own = listIn(node, 'categories', 'category').toSorted(
    (a, b) => Number(textOf(b.primary) === 'true') - Number(textOf(a.primary) === 'true'),
  );
  return {
    name,
    number: numberIn(node.number, 1, name),
    cost: points.length > 0 ? sum(points.map(({ value }) => numberIn(value, 0, name))) : numberIn(node.points, 0, name),
    categories: [...own.map((category) => textOf(category.name)), ...inherited],
    rules: listIn(node, 'rules').map((rule) => textOf(rule.name)),
    sheets: listIn(node, 'profiles').map(sheetOf),
    children: listIn(node, 'selections').map((child) => selectionOf(child, [], depth + 1)),
  };
}

/** Each top selection of each force, with the codex that it came from. */
export function entriesIn(parent: Node, depth = 0): { codex: string; entry: Selection }[] {
  if (depth > DEEPEST) throw new BadRoster(`Its forces are nested more than ${DEEPEST} deep.`);
  return listIn(parent, 'forces').flatMap((force) => {
    const filed = listIn(force, 'categories', 'category').flatMap((category) =>
      listIn(category, 'selections').map((node) => selectionOf(node, [textOf(category.name)], 0)),
    );
    const entries = [...filed, ...listIn(force, 'selections').map((node) => selectionOf(node, [], 0))];
    return [...entries.map((entry) => ({ codex: textOf(force.catalogueName), entry })), ...entriesIn(force, depth + 1)];
  });
}
