// Which of a roster's selections are models, and which profile each has. The format leaves both to a catalogue's author.

import { leastBy } from '../../../../util/lists.js';
import { oncePer } from '../../../../util/memo.js';
import { isPartOf, keyOf, likeness, wordsOf } from './names.js';
import type { Remark } from './remarks.js';
import { isCharacterSheet, isMachineSheet, isModelSheet, typeOf } from './sheets.js';
import { costOf, everythingIn, type Selection, type Sheet } from './tree.js';
import { isWeaponSheet } from './weapons.js';

/** What the models of one selection are. */
export interface Body {
  /** None if the roster has no profile for them. */
  readonly sheet?: Sheet;
  /** The profile is another model's. */
  readonly borrowed?: boolean;
}

/** Half of their words are the same, as in "Harbour Guard Rigger" and "Harbour Guard Sentry". */
const KINDRED = 0.5;

const words = oncePer(({ name }: Selection | Sheet) => wordsOf(name));
const modelSheets = oncePer(({ sheets }: Selection) => sheets.filter(isModelSheet));

function likest(selection: Selection, sheets: readonly Sheet[]): Sheet | undefined {
  return leastBy(sheets, (sheet) => -likeness(words(selection), words(sheet)));
}

/** Its name is that of its profile, give or take some words, as a hero's is and a squad's is not. */
export function isNamedFor(selection: Selection, sheet: Sheet): boolean {
  return isPartOf(words(sheet), words(selection)) || isPartOf(words(selection), words(sheet));
}

/** An option that gives its model a better profile, as opposed to a pet or a drone. */
function promotionOf(selection: Selection): Selection | undefined {
  const [own] = modelSheets(selection);
  if (!own && selection.type !== 'model') return undefined;
  return selection.children.find((child) => {
    const [sheet] = modelSheets(child);
    if (!sheet || child.type !== 'upgrade' || child.number !== selection.number) return false;
    const armed = everythingIn(child).some(({ sheets }) => sheets.some(isWeaponSheet));
    const alike = own && isMachineSheet(own) === isMachineSheet(sheet) && likeness(words(own), words(sheet)) > 0;
    return !armed && (own ? alike : !isMachineSheet(sheet));
  });
}

/** "Rigger with Cutter" is a model, whatever it calls itself, where the unit has a profile for a Rigger. */
function isVariant(selection: Selection, sheets: readonly Sheet[]): boolean {
  const [, who] = /^(.+?) (?:w\/|with )/i.exec(selection.name) ?? [];
  const named = wordsOf(who ?? '');
  return sheets.some((sheet) => isPartOf(named, words(sheet)));
}

/** An option with the name of one of its squad's profiles. Under a lone hero, it only says which profile is meant. */
function isNamesake(selection: Selection, parent: Selection): boolean {
  const hasSheet = (option: Selection): boolean =>
    modelSheets(parent).some(({ name }) => keyOf(name) === keyOf(option.name));
  const isMember = (each: Selection): boolean =>
    each.type === 'model' || (each.number > parent.number && hasSheet(each));
  return hasSheet(selection) && parent.children.some(isMember);
}

/** A weapon is sometimes typed as a model. It is then under the model that carries it, and has its own name. */
function isMistypedGear(selection: Selection, parent?: Selection): boolean {
  const carried = parent?.type === 'model' && modelSheets(parent).length > 0;
  return carried && selection.sheets.some((sheet) => isWeaponSheet(sheet) && sheet.name === selection.name);
}

class Search {
  readonly bodies = new Map<Selection, Body>();
  /** Models with no profile on them, and the profiles on the selections that hold them. */
  private readonly bare = new Map<Selection, readonly Sheet[]>();
  /** Selections with a profile that hold models. The profile may be their own, or their members'. */
  private readonly holders: Selection[] = [];
  private readonly sheets: readonly Sheet[];

  constructor(
    entry: Selection,
    private readonly elsewhere: readonly Sheet[],
    private readonly remark: Remark,
  ) {
    this.sheets = everythingIn(entry).flatMap(modelSheets);
    const found = this.visit(entry, []);
    if (!found && entry.type === 'unit' && costOf(entry) > 0) this.bare.set(entry, []);
    for (const [selection, above] of this.bare) this.bodies.set(selection, this.bodyOf(selection, above));
    for (const holder of this.holders) this.addHolder(holder);
  }

  /** Says whether it is a model or holds any. */
  private visit(selection: Selection, above: readonly Sheet[], parent?: Selection): boolean {
    const promotion = promotionOf(selection);
    const own = modelSheets(promotion ?? selection);
    const holds = selection.children
      .filter((child) => child !== promotion)
      .map((child) => this.visit(child, own.length > 0 ? own : above, selection))
      .includes(true);
    if (own.length > 0) {
      if (holds && !promotion) this.holders.push(selection);
      else this.addOwn(selection, own);
      return true;
    }
    const isModel =
      selection.type === 'model'
        ? (!holds || selection.number > 1) && !isMistypedGear(selection, parent)
        : !holds &&
          parent !== undefined &&
          parent.type !== 'model' &&
          (isVariant(selection, this.sheets) || isNamesake(selection, parent));
    if (isModel) this.bare.set(selection, above);
    return isModel || holds;
  }

  private addOwn(selection: Selection, sheets: readonly Sheet[]): void {
    const sheet = likest(selection, sheets);
    this.bodies.set(selection, { sheet });
    for (const other of sheets) if (other.name !== sheet?.name) this.remark('profile', other.name);
  }

  /** A profile that none of its members has stands for a model: a hero with pets, or a squad's leader. */
  private addHolder(holder: Selection): void {
    const taken = new Set(
      everythingIn(holder).flatMap((member) => {
        const body = this.bodies.get(member);
        return body?.sheet && !body.borrowed ? body.sheet.name : [];
      }),
    );
    const spare = modelSheets(holder).filter(({ name }) => !taken.has(name));
    if (spare.length > 0) this.addOwn(holder, spare);
  }

  /** Its unit's profile if there is one, then one of its name, and failing those the nearest, a leader's last. */
  private bodyOf(selection: Selection, above: readonly Sheet[]): Body {
    const isLike = (sheet: Sheet): boolean => likeness(words(selection), words(sheet)) > 0;
    const isNamed = (sheet: Sheet): boolean => isPartOf(words(sheet), words(selection));
    const isRankAndFile = (sheet: Sheet): boolean => !isCharacterSheet(sheet) && !isMachineSheet(sheet);
    const own =
      likest(selection, above.filter(isNamed)) ??
      likest(selection, above.filter(isRankAndFile)) ??
      likest(selection, this.sheets.filter(isNamed)) ??
      likest(selection, above.filter(isLike));
    if (own) return { sheet: own };

    const types = this.sheets.map((each) => typeOf(each));
    const isKindred = (each: Sheet): boolean =>
      isRankAndFile(each) && likeness(words(selection), words(each)) >= KINDRED && types.includes(typeOf(each));
    const sheet =
      likest(selection, this.sheets.filter(isRankAndFile)) ??
      likest(selection, this.elsewhere.filter(isNamed)) ??
      likest(selection, this.elsewhere.filter(isKindred)) ??
      likest(
        selection,
        this.sheets.filter((each) => !isMachineSheet(each) || isLike(each)),
      );
    if (sheet) this.remark('borrowed', `${selection.name} takes that of ${sheet.name}`);
    else this.remark('blank', selection.name);
    return { sheet, borrowed: true };
  }
}

/** A characteristic that one entry leaves blank is taken from another profile of the same name. */
function completed(sheet: Sheet, elsewhere: readonly Sheet[], remark: Remark): Sheet {
  const values = [...sheet.values].map(([key, text]): [string, string] => {
    const known = text || elsewhere.find(({ name, values }) => name === sheet.name && values.get(key))?.values.get(key);
    if (known && !text) remark('value', `${sheet.name} has no ${key.toUpperCase()}, taken as ${known}`);
    return [key, known ?? ''];
  });
  return { ...sheet, values: new Map(values) };
}

/** The selections of one top selection that are models. `elsewhere` has the whole roster's profiles of models. */
export function bodiesIn(entry: Selection, elsewhere: readonly Sheet[], remark: Remark): ReadonlyMap<Selection, Body> {
  const { bodies } = new Search(entry, elsewhere, remark);
  for (const [selection, body] of bodies)
    if (body.sheet) bodies.set(selection, { ...body, sheet: completed(body.sheet, elsewhere, remark) });
  return bodies;
}
