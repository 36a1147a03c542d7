import { oneOf } from '../../../engine/orders/arguments.js';
import type { Choice } from '../../../engine/verb.js';
import { describeCard } from '../content/cards.js';
import { answerQuestion } from '../rules/agenda.js';
import { survivorNamed } from '../rules/board.js';
import { closeRequest, requestTo } from '../rules/trading.js';
import { choiceFor } from '../rules/turns.js';
import { staminaOf } from '../rules/wounds.js';
import type { State } from '../state.js';
import { verb } from './arguments.js';

const TO_A_REQUEST = [
  { value: 'no', label: 'No, keep it' },
  { value: 'yes', label: 'Yes, trade' },
];

function answersOf(view: State): Choice[] {
  if (!view.question) return TO_A_REQUEST;
  const { step, answers } = view.question;
  return answers.map((value) => {
    if (step.do === 'wound') return { value, label: `Lose the ${value}`, detail: describeCard(view.mission, value) };
    if (step.do === 'march') return { value, at: value, label: `Send them to ${value}` };
    const dies = staminaOf(survivorNamed(view, value)) <= step.damage;
    return { value, label: `${value} ${dies ? 'dies' : 'is hit'}` };
  });
}

export const choose = verb({
  name: 'choose',
  summary: 'Answer a friend who asks for a card, or a question with reactions: ask',
  rule: 'Standing orders',
  refuse: ({ view, seat }) => (choiceFor(view, seat) ? undefined : 'There is nothing to choose now.'),
})
  .arg('answer', oneOf({ prompt: 'Choose which?', candidates: ({ view }) => answersOf(view) }))
  .does({
    effect(play, { answer }, seat) {
      const request = !play.state.question && requestTo(play.state, seat);
      if (request) closeRequest(play, request, answer === 'yes' ? 'granted' : 'refused');
      else answerQuestion(play, answer);
    },
  });
