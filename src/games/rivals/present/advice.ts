import type { Briefing } from '../../../engine/game.js';
import { groupedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { CARDS, isAction, TRIGGERS } from '../content/cards.js';
import { missionOf } from '../content/missions/list.js';
import type { Position } from '../events.js';
import { actorOf, heroesOf, isDown, namesOf, teamOf, zombiesAt } from '../rules/board.js';
import { defendersOf } from '../rules/clash.js';
import { handOf } from '../rules/decks.js';
import { rivalsOf } from '../rules/rivalry.js';
import { canShamble } from '../rules/shambling.js';
import { awaitedOdd, type OddZombies } from '../rules/shares.js';
import { ZOMBIES } from '../rules/sides.js';
import { type Clash, type Hero, type State } from '../state.js';
import { rivalOdds } from './odds.js';

function goalOf(view: State, seat: string): string {
  const mission = missionOf(view);
  const goal = mission.goal(view, `dawn, after round ${view.options.rounds}`);
  if (!view.mission) return `There is no mission: ${goal}.`;
  if (seat === ZOMBIES) return `You win unless a team can ${goal}.`;
  return `You must ${goal}.${mission.showsHomes ? ` Home is ${teamOf(view, seat).home}.` : ''}`;
}

export function briefing({ view, seat }: Position): Briefing {
  const goal = goalOf(view, seat);
  if (seat === ZOMBIES) {
    return {
      goal,
      rules: [
        view.options.relentless
          ? 'Each zombie must step 1 nearer to a hero of your choice, through walls too. Horde moves them all.'
          : 'Each zombie steps 1, through walls too. One next to a hero must step in. Horde moves them all.',
        'When you end your turn, zombies fight the heroes in their space: 1 die against 2, and you win ties.',
        'Your hand is secret, and refills to 4 each turn. Play cards now, or arm them for a fight.',
      ],
    };
  }
  return {
    goal,
    rules: [
      'Activate a hero to roll its steps. It moves or searches indoors, then may shoot; then the next hero goes.',
      'A hero fights each zombie in its space: highest die wins, zombies win ties, and a win with a pair kills.',
      rivalsOf(view, seat).length > 0
        ? 'Enter a rival’s space to fight: the loser is pushed, and wounded too if the winner rolled a pair.'
        : 'Guns kill far more often than fights do. Search for them, and keep a space clear of the zombies.',
    ],
  };
}

function handNotes(view: State, seat: string): string[] {
  const alike = groupedBy(handOf(view, seat), ({ card, armed }) => `${card} ${armed}`);
  return Array.from(alike.values(), (copies) => {
    const { card, armed } = must(copies[0]);
    const { name, text } = CARDS[must(card)];
    const state = armed ? `, armed to be played ${TRIGGERS[armed]}` : isAction(must(card)) ? '' : ', not armed';
    return `In hand: ${copies.length > 1 ? `${copies.length} × ` : ''}${name} (${text})${state}.`;
  });
}

function clashNotes(view: State, { awaits, losers, distance }: Clash): string[] {
  const attacker = actorOf(view);
  if (awaits === 'push') return [`You won: push ${listOf(losers)} up to ${counted(distance, 'space')}.`];
  if (awaits === 'step') return [`A draw: ${attacker.name} must step out of the space, at no cost.`];
  const defenders = defendersOf(view);
  return [
    `${attacker.name} attacks ${listOf(namesOf(defenders))}. Wins add up; if you only lose, all are pushed.`,
    ...defenders.map((hero) => rivalOdds(view, hero, attacker)),
  ];
}

function heroNote(view: State, hero: Hero): string {
  const { name, at } = hero;
  if (view.gone.includes(name)) return `${name} on ${at}: done.`;
  const zombies = zombiesAt(view, at).length;
  const facts = [
    view.go?.hero === name ? `${counted(view.go.steps, 'step')} left` : 'yet to go',
    ...(zombies > 0 ? [`${isDown(view, hero) ? 'down among' : 'with'} ${counted(zombies, 'zombie')}`] : []),
  ];
  return `${name} on ${at}: ${facts.join(', ')}.`;
}

function oddNotes({ at, heroes, zombies }: OddZombies): string[] {
  return [
    `The zombies on ${at} cannot be shared evenly: pick ${counted(zombies.length, 'hero', 'heroes')} to fight one more.`,
    ...heroes.map((hero) => `${hero.name}: ${hero.health - hero.wounds} of ${hero.health} health left.`),
  ];
}

function turnNotes(view: State, seat: string): string[] {
  const odd = awaitedOdd(view);
  if (odd) return odd.seat === seat ? oddNotes(odd) : [];
  if (view.clash) return view.clash.chooser === seat ? clashNotes(view, view.clash) : [];
  if (view.turn !== seat || view.outcome) return [];
  if (seat !== ZOMBIES) return heroesOf(view, seat).map((hero) => heroNote(view, hero));
  const ready = view.zombies.filter((zombie) => canShamble(view, zombie)).length;
  return [`${counted(ready, 'zombie')} can move.${view.spawnDue ? ' More spawn as the turn ends.' : ''}`];
}

export function notes({ view, seat }: Position): string[] {
  const score = missionOf(view).standings(view).join('. ');
  return [...turnNotes(view, seat), ...(score ? [`${score}.`] : []), ...handNotes(view, seat)];
}

export function mainVerbs({ view, seat }: Position): string[] {
  if (view.picked) return ['defend'];
  if (view.clash) return [view.clash.awaits];
  return seat === ZOMBIES
    ? ['move', 'horde', 'play', 'arm']
    : ['move', 'shoot', 'search', 'done', 'activate', 'play', 'arm'];
}
