// What screens need, and with a large army is too much to work out at once.

import { type Foreseen, foresee, foreseeing } from '../../engine/orders/foresight.js';
import { choicesOfEach, choicesOfGroup, type GroupChoices } from '../../engine/orders/groups.js';
import { verbOf } from '../../engine/orders/legality.js';
import type { Choice, Order, Verb } from '../../engine/verb.js';
import { paced, planForNow } from '../../tables/index.js';
import { type PanelContext, sceneOf } from './context.js';
import { choicesIn, surveyPieces } from './pieces.js';

const PLAN = 'foreseen plan';

/** It also looks up what each order names, for the screen that shows them. */
export async function foreseeLine({ game, position }: PanelContext, orders: readonly Order[]): Promise<Foreseen[]> {
  const foreseen: Foreseen[] = [];
  for await (const each of paced(foreseeing(game, position, orders))) {
    choicesIn(each.position, verbOf(game, each.order), each.order.words);
    foreseen.push(each);
  }
  return foreseen;
}

export async function targetsOfGroup(
  context: PanelContext,
  group: readonly string[],
  verb: Verb,
): Promise<GroupChoices> {
  const ofEach: Choice[][] = [];
  for await (const choices of paced(choicesOfEach(context.position, verb, group))) ofEach.push(choices);
  return choicesOfGroup(verb, ofEach, sceneOf(context));
}

function plannedOrders({ table, seat }: PanelContext): readonly Order[] {
  return planForNow(table, seat)?.orders ?? [];
}

export function foreseenPlan(context: PanelContext): readonly Foreseen[] {
  return context.position.remember(PLAN, () => foresee(context.game, context.position, plannedOrders(context)));
}

/** After this, `piecesOf` and `foreseenPlan` are quick. */
export async function workAhead(context: PanelContext): Promise<void> {
  await surveyPieces(context);
  const foreseen = await foreseeLine(context, plannedOrders(context));
  context.position.remember(PLAN, () => foreseen);
}
