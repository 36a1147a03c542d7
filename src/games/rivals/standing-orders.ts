import type { StandingOrder } from '../../engine/game.js';

export const STANDING_ORDERS: readonly StandingOrder[] = [
  {
    key: 'defend',
    question: 'When two of your heroes are attacked, who fights?',
    answers: [
      { value: 'both', label: 'Both' },
      { value: 'best', label: 'Only the better fighter' },
    ],
  },
  {
    key: 'push',
    question: 'Where do you push a beaten attacker?',
    answers: [
      { value: 'zombies', label: 'Onto zombies, or else back' },
      { value: 'back', label: 'Back the way they came' },
      { value: 'far', label: 'As far as they will go' },
    ],
  },
];
