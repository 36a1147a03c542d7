import type { Order } from '../../../engine/verb.js';
import { type Errand, errandOf } from '../bots/errands.js';
import type { Position } from '../events.js';
import { survivorsOf, zombiesAt } from '../rules/board.js';

const ERRANDS: Readonly<Record<Errand['deed'], string>> = {
  take: 'the objective',
  search: 'a room to search',
  burn: 'the spawn zone to burn',
  hunt: 'the zombies',
  board: 'the car',
  wait: 'the exit',
};

const BY_VERB: Readonly<Record<string, string>> = {
  choose: 'That is what the standing order would pick.',
  melee: 'Zombies that are left in a survivor’s zone wound someone when the turn ends.',
  shoot: 'That is the most pressing target that can be hit without risk to a friend.',
  search: 'No zombie is in the way, and a better weapon or supplies may turn up.',
  take: 'An objective gives experience, and is what the mission is about.',
  equip: 'Only what is in hand can be used, and those cards suit what comes next.',
  learn: 'A skill costs no action, and helps for the rest of the game.',
  combine: 'The two cards are worth more together.',
  discard: 'That is the least useful card, and room is needed.',
  end: 'No order is left that would gain anything.',
};

export function reasonFor({ view, seat }: Position, [first]: readonly Order[]): string {
  const { verb = '', words = [] } = first ?? {};
  const survivor = survivorsOf(view, seat).find(({ name }) => name === words[0]);
  if (verb === 'choose' && !view.question) return 'The bot gives none of your cards away: that is for you to decide.';
  const known = BY_VERB[verb];
  if (known) return known;
  if (survivor && verb === 'move' && zombiesAt(view, survivor.at) > 0)
    return `${survivor.name} is safer leaving the zombies on ${survivor.at} than fighting them.`;
  const errand = survivor && errandOf(view, survivor);
  return errand ? `That is the way to ${ERRANDS[errand.deed]} on ${errand.to}.` : 'That keeps out of the zombies’ way.';
}
