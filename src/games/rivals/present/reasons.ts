import type { Order } from '../../../engine/verb.js';
import { CARDS } from '../content/cards.js';
import { missionOf } from '../content/missions/list.js';
import type { Position } from '../events.js';
import { actorOf } from '../rules/board.js';
import { cardsOf } from '../rules/decks.js';
import { ZOMBIES } from '../rules/sides.js';

const ERRANDS = {
  fetch: 'the goods that the mission wants',
  deliver: 'where the goods must go',
  search: 'a place to search',
  hunt: 'the quarry',
};

const BY_VERB: Readonly<Record<string, string>> = {
  arm: 'A fight card does nothing until it is armed, and arming is free.',
  activate: 'A hero can do nothing until its steps are rolled.',
  search: 'A card is worth more here than the steps that searching gives up.',
  shoot: 'That is the shot worth most, and a gun kills more often than a fight.',
  take: 'It is free to pick up, and the hero has nothing like it.',
  defend: 'Those defenders have the best chance between them.',
  push: 'That leaves the loser in the worst place.',
  step: 'That is the best of the spaces that are open.',
  horde: 'Zombies win by numbers, so all close in on the nearest heroes.',
  done: 'This hero has nothing better to do, and the next has yet to go.',
};

export function reasonFor({ view, seat }: Position, [first]: readonly Order[]): string {
  const { verb = '', words = [] } = first ?? {};
  const card = verb === 'play' && cardsOf(view, seat).find((held) => held === words[0]);
  if (card) {
    const when = seat === ZOMBIES ? 'your hand refills each turn, so nothing is gained by keeping it' : 'it helps now';
    return `${CARDS[card].name} can be played, and ${when}.`;
  }
  if (verb !== 'move') return BY_VERB[verb] ?? 'No order is left that would gain anything.';
  if (seat === ZOMBIES) return 'That puts a zombie where it most hinders the team that leads.';
  const hero = actorOf(view);
  const errand = ERRANDS[missionOf(view).aim(view, hero).deed];
  return `It takes ${hero.name} as near to ${errand} as is worth the risk.`;
}
