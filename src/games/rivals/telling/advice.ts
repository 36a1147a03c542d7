import { kingSteps, type Square } from '../../../engine/board/grid.js';
import type { Briefing } from '../../../engine/game.js';
import { groupedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { actorOf, hasZombies, heroesOf, isDown, rivalsOf, teamOf, zombiesAt } from '../board.js';
import { defendersOf } from '../clash.js';
import { CARDS, isAction, TRIGGERS } from '../content/cards.js';
import { handOf } from '../decks.js';
import type { Position } from '../events.js';
import { layoutOf } from '../layout.js';
import { namesOf } from '../names.js';
import { canShamble } from '../shambling.js';
import { type Clash, type Hero, type State, ZOMBIES } from '../state.js';
import { rivalOdds } from './odds.js';
import { standings } from './panels.js';

function goalOf(view: State, seat: string): string {
  const { rounds, crates, ties, kills } = view.options;
  const dawn = `dawn, after round ${rounds}`;
  if (!view.mission) return `There is no mission: play on until ${dawn}.`;
  const deeds = {
    'supply-run': `carry more crates home than any other team${crates > 1 ? `, and at least ${crates},` : ''} by ${dawn}${ties === 'wounds' ? ' (fewer wounds win a tie)' : ''}`,
    'last-truck': `be first at the truck on ${view.truck} with the fuel and the keys, which a search may find, before ${dawn}`,
    'hold-out': `kill ${counted(kills, 'zombie')} before ${dawn}, without a second hero dying`,
  };
  if (seat === ZOMBIES) return `You win unless a team can ${deeds[view.mission]}.`;
  return `You must ${deeds[view.mission]}.${view.mission === 'supply-run' ? ` Home is ${teamOf(view, seat).home}.` : ''}`;
}

export function briefing({ view, seat }: Position): Briefing {
  const goal = goalOf(view, seat);
  if (seat === ZOMBIES) {
    return {
      goal,
      rules: [
        'Each zombie steps 1, through walls too. One next to a hero must step in. Horde moves them all.',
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

function turnNotes(view: State, seat: string): string[] {
  if (view.clash) return view.clash.chooser === seat ? clashNotes(view, view.clash) : [];
  if (view.turn !== seat || view.outcome) return [];
  if (seat !== ZOMBIES) return heroesOf(view, seat).map((hero) => heroNote(view, hero));
  const ready = view.zombies.filter((zombie) => canShamble(view, zombie)).length;
  return [`${counted(ready, 'zombie')} can move.${view.spawnDue ? ' More spawn as the turn ends.' : ''}`];
}

export function notes({ view, seat }: Position): string[] {
  const score = standings(view).join('. ');
  return [...turnNotes(view, seat), ...(score ? [`${score}.`] : []), ...handNotes(view, seat)];
}

export function enemies({ view, seat }: Position): Square[] {
  return (seat === ZOMBIES ? view.heroes : [...view.zombies, ...rivalsOf(view, seat)]).map(({ at }) => at);
}

export function ownSquares({ view, seat }: Position): Square[] {
  return (seat === ZOMBIES ? view.zombies : heroesOf(view, seat)).map(({ at }) => at);
}

/** A step away. Walls keep two heroes apart, but zombies go through them. */
export function isClose({ view, seat }: Position, enemy: Square, used: Square): boolean {
  if (seat === ZOMBIES || hasZombies(view, enemy)) return kingSteps(enemy, used) <= 1;
  return enemy === used || layoutOf(view).walksFrom(enemy).includes(used);
}
