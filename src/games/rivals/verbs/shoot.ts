import { oneOf } from '../../../engine/orders/arguments.js';
import type { Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { must, ok, type Result, refused } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import type { ItemId } from '../content/items.js';
import { verb } from '../events.js';
import { shotOdds } from '../present/odds.js';
import { heroNamed, whyOffBoard, zombiesAt } from '../rules/board.js';
import { gunsOf } from '../rules/carrying.js';
import { endMovement, whyTooLate } from '../rules/go.js';
import { friendsOf } from '../rules/rivalry.js';
import { fire, type Shot, shotOf, shotsOf, type Target, targetsOf, whyNoShot } from '../rules/shots.js';
import type { Hero, State } from '../state.js';
import { actingHero, heroChoice, itemChoice, whyNotTeamsTurn } from './arguments.js';
export function wordFor({ hero, at }: Target): string {
  return hero?.name ?? at;
}

function readTarget(state: State, hero: Hero, word: string): Result<Target> {
  const target = targetsOf(state, hero).find((each) => wordFor(each) === word);
  if (target) return ok(target);
  if (heroNamed(state, word)) return refused(`${word} is on your side.`);
  return refused(whyOffBoard(state, word) ?? `No zombie is on ${word}. To shoot a rival, give its name.`);
}

/** With no gun named, the one that is likeliest to hit. */
function shotAt(state: State, hero: Hero, target: Target, gun: ItemId | undefined): Shot {
  return gun ? shotOf(state, hero, target, gun) : must(shotsOf(state, hero, [target])[0]);
}

/** A square with zombies in it means the zombies, and so does the name of a dead hero among them. */
function targetChoice(state: State, { hero, at }: Target): Choice {
  const zombies = zombiesAt(state, at);
  if (hero) return { ...heroChoice(state, hero), ...(zombies.length > 0 && { nickname: undefined }) };
  return { value: at, detail: counted(zombies.length, 'zombie'), nickname: zombies.find(({ name }) => name)?.name };
}

function targetChoices(state: State, hero: Hero): Choice[] {
  const targets = targetsOf(state, hero);
  const bestFirst = unique([...shotsOf(state, hero, targets).map(({ target }) => target), ...targets]);
  const friends = friendsOf(state, hero.seat);
  return [...bestFirst.map((target) => targetChoice(state, target)), ...friends.map(({ name }) => ({ value: name }))];
}

export const shoot = verb({
  name: 'shoot',
  summary: 'Fire once at a space with zombies, or at a rival',
  rule: 'Shooting',
  refuse: whyNotTeamsTurn,
})
  .arg(
    'hero',
    actingHero('Who shoots?', (hero, go) =>
      gunsOf(hero).length === 0
        ? `${hero.name} has no gun.`
        : whyTooLate(go, ['begun', 'moved', 'halted', 'searched', 'gave'], 'shoot again'),
    ),
  )
  .arg('target', {
    form: 'place',
    option: 'target',
    prompt: 'Shoot at what?',
    candidates: ({ view }, { hero }) => targetChoices(view, hero),
    read: ({ view }, word, { hero }) => readTarget(view, hero, word),
    refuse({ view }, target, { hero }) {
      const reasons = gunsOf(hero).map((gun) => whyNoShot(view, hero, target, gun));
      return reasons.includes(undefined) ? undefined : reasons[0];
    },
  })
  .optional(
    'gun',
    oneOf({
      option: 'with',
      prompt: 'With which gun?',
      candidates: (_, { hero }) => gunsOf(hero).map(itemChoice),
      refuse: ({ view }, gun, { hero, target }) => whyNoShot(view, hero, target, gun),
    }),
  )
  .does({
    preview: ({ view }, { hero, target, gun }) => ({
      text: shotOdds(shotAt(view, hero, target, gun)),
      marks: [{ kind: 'attack', from: hero.at, to: target.at }],
    }),
    effect(play, { hero, target, gun }) {
      endMovement(play.state, 'shot');
      fire(play, hero, shotAt(play.state, hero, target, gun));
    },
  });
