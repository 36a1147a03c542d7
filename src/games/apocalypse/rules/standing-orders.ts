import type { StandingOrder } from '../../../engine/game.js';

export const STANDING_ORDERS: readonly StandingOrder[] = [
  {
    key: 'overwatch',
    question: 'When zombies charge, do your units fire overwatch? It is noisy.',
    answers: [
      { value: 'likely', label: 'If the charge has 1 chance in 4' },
      { value: 'always', label: 'Always' },
      { value: 'never', label: 'Never' },
    ],
  },
  {
    key: 'support',
    question: 'Do your units fire in support of a charged friend within 6″?',
    answers: [
      { value: 'yes', label: 'Yes' },
      { value: 'no', label: 'No' },
    ],
  },
  {
    key: 'rerolls',
    question: 'Do you re-roll missed shots where you may? It draws D3 more grunts.',
    answers: [
      { value: 'always', label: 'Always' },
      { value: 'never', label: 'Never' },
    ],
  },
  {
    key: 'look-out',
    question: 'For whom does a squad-mate step in front of a wound?',
    answers: [
      { value: 'always', label: 'Every character' },
      { value: 'warlord', label: 'Only the warlord' },
      { value: 'never', label: 'Nobody' },
    ],
  },
  {
    key: 'deny',
    question: 'Which psychic powers do you try to deny?',
    answers: [
      { value: 'hostile', label: 'Those aimed at my units' },
      { value: 'any', label: 'Any' },
      { value: 'never', label: 'None' },
    ],
  },
  {
    key: 'first-zombie',
    question: 'As the zombies: does the First Zombie join a horde that it meets?',
    answers: [
      { value: 'joins', label: 'It joins' },
      { value: 'alone', label: 'It stays alone' },
    ],
  },
];
