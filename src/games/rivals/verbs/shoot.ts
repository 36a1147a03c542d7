import type { Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import { actorOf, friendsOf, heroNamed, whyOffBoard, zombiesAt } from '../board.js';
import type { ItemId } from '../content/items.js';
import { verb } from '../events.js';
import { fire, gunsOf, type Shot, shotOf, shotsOf, type Target, targetsOf, whyNoShot } from '../shots.js';
import type { State } from '../state.js';
import { shotOdds } from '../telling/odds.js';
import { actingHero, choiceOf, itemChoice, whyNotTeamsTurn, whyTooLate } from './actors.js';

type Aimed = { hero: string; target: string; gun?: ItemId };

export function wordFor({ hero, at }: Target): string {
  return hero?.name ?? at;
}

function targetCalled(state: State, word: string): Target | undefined {
  return targetsOf(state, actorOf(state)).find((target) => wordFor(target) === word);
}

/** With no gun named, the likeliest to hit. */
function shotAt(state: State, { target: word, gun }: Aimed): Shot {
  const [hero, target] = [actorOf(state), must(targetCalled(state, word))];
  return gun ? shotOf(state, hero, target, gun) : must(shotsOf(state, hero, [target])[0]);
}

/** A square with zombies in it means the zombies, and so does the name of a dead hero among them. */
function targetChoice(state: State, { hero, at }: Target): Choice {
  const zombies = zombiesAt(state, at);
  if (hero) return { ...choiceOf(state, hero), ...(zombies.length > 0 && { nickname: undefined }) };
  return { value: at, detail: counted(zombies.length, 'zombie'), nickname: zombies.find(({ name }) => name)?.name };
}

function targetChoices(state: State): Choice[] {
  const hero = actorOf(state);
  const targets = targetsOf(state, hero);
  const bestFirst = unique([...shotsOf(state, hero, targets).map(({ target }) => target), ...targets]);
  const friends = friendsOf(state, hero.seat);
  return [...bestFirst.map((target) => targetChoice(state, target)), ...friends.map(({ name }) => ({ value: name }))];
}

export const shoot = verb<Aimed>({
  name: 'shoot',
  summary: 'Fire once at a space with zombies, or at a rival',
  rule: 'Shooting',
  refuse: whyNotTeamsTurn,
  args: {
    hero: actingHero('Who shoots?', (_, hero, go) =>
      gunsOf(hero).length === 0
        ? `${hero.name} has no gun.`
        : whyTooLate(go, ['begun', 'moved', 'halted', 'searched', 'gave'], 'shoot again'),
    ),
    target: {
      form: 'place',
      option: 'target',
      prompt: 'Shoot at what?',
      candidates: ({ view }) => targetChoices(view),
      refuse({ view }, { target: word }) {
        const [hero, target] = [actorOf(view), targetCalled(view, word)];
        if (heroNamed(view, word) && !target) return `${word} is on your side.`;
        if (!target) return whyOffBoard(view, word) ?? `No zombie is on ${word}. To shoot a rival, give its name.`;
        const reasons = gunsOf(hero).map((gun) => whyNoShot(view, hero, target, gun));
        return reasons.includes(undefined) ? undefined : reasons[0];
      },
    },
    gun: {
      form: 'name',
      option: 'with',
      prompt: 'With which gun?',
      optional: true,
      candidates: ({ view }) => gunsOf(actorOf(view)).map(itemChoice),
      refuse: ({ view }, { target, gun }) =>
        whyNoShot(view, actorOf(view), must(targetCalled(view, target)), must(gun)),
    },
  },
  preview({ view }, aimed) {
    const shot = shotAt(view, aimed);
    return { text: shotOdds(shot), marks: [{ kind: 'attack', from: actorOf(view).at, to: shot.target.at }] };
  },
  effect(play, aimed) {
    const { state } = play;
    Object.assign(must(state.go), { stage: 'shot', steps: 0 });
    fire(play, actorOf(state), shotAt(state, aimed));
  },
});
