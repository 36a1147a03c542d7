import { verb } from '../events.js';
import { leftUndone, previewEnding } from '../present/endings.js';
import { endTurn, yetToFinish } from '../rules/turns.js';
import { whyMidFight } from './arguments.js';
export const end = verb({
  name: 'end',
  summary: 'End your turn, with the steps and fights that it forces',
  rule: 'Turns',
  refuse: whyMidFight,
}).does({
  preview: ({ view }) => previewEnding(view, yetToFinish(view), leftUndone(view)),
  effect: endTurn,
});
