import { verb } from '../events.js';
import { previewEnding } from '../present/endings.js';
import { finishGo } from '../rules/turns.js';
import { actingHero, whyNotTeamsTurn } from './arguments.js';
export const done = verb({
  name: 'done',
  summary: 'End a hero’s go: it fights each zombie in its space',
  rule: 'A team’s turn',
  refuse: whyNotTeamsTurn,
})
  .arg('hero', actingHero('Whose go ends?'))
  .does({
    preview: ({ view }, { hero }) => previewEnding(view, [hero]),
    effect: (play, { hero }) => finishGo(play, hero),
  });
