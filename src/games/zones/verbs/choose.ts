import type { Choice } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import { type Card, describeCard } from '../content/cards.js';
import { figureOf } from '../events.js';
import { decide } from '../rules/agenda.js';
import { survivorNamed } from '../rules/board.js';
import { staminaOf } from '../rules/wounds.js';
import type { State } from '../state.js';
import { verb } from './arguments.js';

function answersOf(view: State): Choice[] {
  if (!view.question) return [];
  const { step, answers } = view.question;
  return answers.map((value) => {
    if (step.do === 'wound') return { value, label: `Lose the ${value}`, detail: describeCard(value as Card) };
    if (step.do === 'march') return { value, at: value, label: `Send them to ${value}` };
    const dies = staminaOf(survivorNamed(view, value)) <= step.damage;
    return { value, label: `${value} ${dies ? 'dies' : 'is hit'}` };
  });
}

export const choose = verb<{ answer: string }>({
  name: 'choose',
  summary: 'Answer an off-turn question, with reactions: ask',
  rule: 'Standing orders',
  refuse: ({ view }) => (view.question ? undefined : 'There is nothing to choose now.'),
  args: {
    answer: { form: 'name', option: 'target', prompt: 'Choose which?', candidates: ({ view }) => answersOf(view) },
  },
  effect(play, { answer }) {
    const { state } = play;
    const question = must(state.question);
    const answers = [answer, ...question.answers.filter((other) => other !== answer)];
    state.question = null;
    if (question.step.do === 'hits') play.emit({ type: 'singled-out', who: figureOf(survivorNamed(state, answer)) });
    state.agenda.unshift(...decide(play, { ...question, answers }, false));
  },
});
