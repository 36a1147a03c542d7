// The agenda is the stored list of what has yet to happen by itself. It can stop for a seat's choice, and go on later.

import { must } from '../../../util/result.js';
import { kindsOf } from '../content/zombies.js';
import { figureOf, type Play } from '../events.js';
import { isShown, zonesInSight } from '../secrets.js';
import type { Question, State, Step } from '../state.js';
import { survivorNamed } from './board.js';
import { endingOf } from './goal.js';
import { happen } from './mission-events.js';
import { pursuit } from './newcomers.js';
import { spawn, spawnsAt } from './spawning.js';
import { lapseRequests } from './trading.js';
import { newRound, seatsToAct } from './turns.js';
import { cardsAtRisk, hit, living, victimsOf, wound } from './wounds.js';
import { activation, advance, attack, hasOddOnes, march, rouse } from './zombies.js';

/** Who decides a step, and the answers that they can give. Nothing if the survivors whom it concerns have died. */
function questionOf(play: Play, step: Question['step']): Question | undefined {
  const { state } = play;
  if (step.do === 'march') {
    const seat = must(state.seats.find((each) => state.survivors.some((survivor) => survivor.seat === each)));
    return { step, seat, answers: play.standing(seat, 'split') === 'west' ? step.towards.toReversed() : step.towards };
  }
  const among = living(state, step.do === 'hits' ? step.among : [step.name]);
  const [first] = among;
  if (!first) return undefined;
  return { step, seat: first.seat, answers: step.do === 'hits' ? victimsOf(play, among) : cardsAtRisk(play, first) };
}

/** Carries out a step with its first answer. `standing` says that a standing order chose among several. */
function decide(play: Play, { step, answers }: Question, standing: boolean): Step[] {
  if (step.do === 'hits') return hit(step, must(answers[0]), standing);
  if (step.do === 'march') {
    march(play, step, answers, standing);
  } else {
    const how = { lost: answers[0], chosen: standing };
    wound(play, must(living(play.state, [step.name])[0]), step, how);
  }
  return [];
}

/** Settles the open question with a seat's answer. */
export function answerQuestion(play: Play, answer: string): void {
  const { state } = play;
  const question = must(state.question, 'an open question');
  const answers = [answer, ...question.answers.filter((other) => other !== answer)];
  state.question = null;
  if (question.step.do === 'hits') play.emit({ type: 'singled-out', who: figureOf(survivorNamed(state, answer)) });
  state.agenda.unshift(...decide(play, { ...question, answers }, false));
}

function askOrDecide(play: Play, step: Question['step']): Step[] {
  const { state } = play;
  const question = questionOf(play, step);
  if (!question) return [];
  const matters = step.do === 'march' ? hasOddOnes(state, step) : question.answers.length > 1;
  const hidden = step.do === 'march' && !isShown(state, step.from);
  if (!matters || hidden || state.options.reactions !== 'ask') return decide(play, question, matters);
  state.question = question;
  return [];
}

/** Carries out a step, and gives the steps that follow at once from it. */
function perform(play: Play, step: Step): Step[] {
  switch (step.do) {
    case 'attack':
      return attack(play, step);
    case 'advance':
      return advance(play, step);
    case 'rouse':
      return rouse(play, step);
    case 'spawn':
      return spawn(play, step);
    case 'event':
      return happen(play, step);
    case 'pursuit':
      return pursuit(play);
    case 'new-round':
      return newRound(play);
    default:
      return askOrDecide(play, step);
  }
}

/** Works through the agenda, until it is empty, a seat is asked something or the game ends. */
export function runAgenda(play: Play): void {
  const { state } = play;
  while (!state.question) {
    state.ending ??= endingOf(state);
    if (state.ending) state.agenda = [];
    const step = state.agenda.shift();
    if (!step) return;
    state.agenda.unshift(...perform(play, step));
  }
}

function zombiesPhase(state: State): Step[] {
  return [
    ...activation(state, kindsOf(state.mission)),
    ...spawnsAt(state.spawns),
    { do: 'pursuit' },
    { do: 'new-round' },
  ];
}

/** Plays out what an order set going, and then the zombies' phase if no seat has a turn left. */
export function afterOrder(play: Play, before: State): void {
  const { state } = play;
  runAgenda(play);
  lapseRequests(play);
  if (!state.ending && !state.question && seatsToAct(state).length === 0) {
    state.agenda = zombiesPhase(state);
    runAgenda(play);
  }
  if (!state.options.fog) return;
  // Seeing a new zone tells the players something, even if it is empty, so the order cannot be undone.
  const seen = zonesInSight(before);
  if (zonesInSight(state).some((zone) => !seen.includes(zone))) play.dice.reveal();
}
