import type { Narration } from '../../../engine/events.js';
import { counted, listOf } from '../../../util/words.js';
import { named } from '../actors.js';
import type { Event } from '../events.js';
import { called } from '../table/units.js';
import { cast, charged, damaged, drew, fought, harmed, overwatch, plague, rolled, shot, tested } from './combat.js';
import { built, hordesMoved, joined, lost, moved, spawned } from './manoeuvres.js';

export function narrate(event: Event): Narration {
  switch (event.type) {
    case 'rolled-off':
      return {
        text: `The survivors rolled ${event.survivors} and the zombies ${event.zombies}: the ${event.first} begin.`,
        rule: 'Turns',
      };
    case 'spawned':
      return spawned(event);
    case 'summoned':
      return {
        text: `The First Zombie came in on ${event.at}.`,
        rule: 'Brutes and the First Zombie',
        marks: [{ kind: 'arrived', at: event.at }],
      };
    case 'moved':
      return moved(event);
    case 'stuck':
      return { text: `${named(event.unit)} could not get clear, and stayed${rolled(event.dice)}.`, rule: 'Moving' };
    case 'hordes-moved':
      return hordesMoved(event);
    case 'merged':
      return {
        text: `${listOf(event.hordes)} joined horde ${event.into}, now ${event.size} strong.`,
        rule: 'Grunts and hordes',
        weight: 'minor',
      };
    case 'steered':
      return {
        text: `${named(event.unit)} ${event.prey ? `was set on ${called(event.prey)}` : 'was held back'}.`,
        rule: 'Running the zombies',
        weight: 'minor',
      };
    case 'joined':
      return joined(event);
    case 'shot':
      return shot(event);
    case 'overwatch':
      return overwatch(event);
    case 'heard':
      return {
        text: `${named(event.unit)} went ${event.inches}″, and the noise draws ${drew(event.noise)}.`,
        rule: 'Noise',
        detail: `Noise${rolled(event.noise.dice)}.`,
      };
    case 'charged':
      return charged(event);
    case 'fought':
      return fought(event);
    case 'harmed':
      return harmed(event);
    case 'damaged':
      return damaged(event);
    case 'tested':
      return tested(event);
    case 'lost':
      return lost(event);
    case 'warlord-fell':
      return {
        text: `The ${event.name}, warlord of ${event.army}, has fallen.`,
        rule: 'Set-up and victory',
        marks: [{ kind: 'removed', at: event.at }],
        weight: 'major',
      };
    case 'plague':
      return plague(event);
    case 'healed':
      return {
        text: `${named(event.unit)} regained ${counted(event.wounds, 'wound')}${rolled(event.dice)}.`,
        rule: 'Special rules',
        weight: 'minor',
      };
    case 'built':
      return built(event);
    case 'repaired':
      return {
        text: `${named(event.unit)} made ${counted(event.mended, 'repair')} to ${event.target.name}${rolled(event.dice)}.`,
        rule: 'Barricades',
      };
    case 'warp-dice':
      return {
        text: `Warp dice: ${event.survivors} for the survivors and ${event.zombies} for the zombies${rolled([event.roll])}.`,
        rule: 'Psychic powers',
        weight: 'minor',
      };
    case 'cast':
      return cast(event);
    case 'perils':
      return {
        text: `${named(event.unit)} met the perils of the warp${rolled([event.roll])}.`,
        rule: 'Psychic powers',
      };
    case 'extracted':
      return {
        text: `The rescue came for ${listOf(event.armies) || 'nobody'}.`,
        rule: 'Set-up and victory',
        weight: 'major',
      };
  }
}
