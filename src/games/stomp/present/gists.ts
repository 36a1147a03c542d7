import type { InBrief } from '../../../engine/events.js';
import { countOf, fateTopics, type Gist, healthTopic, placeTopic, type Terms } from '../../../engine/gists.js';
import type { Event, Figure } from '../events.js';

function nameOf({ kind, name }: Figure): string {
  if (!name) return 'a zombie';
  return kind === 'zombie' ? `Zombie ${name}` : name;
}

function termsOf(figure: Figure): Terms {
  return figure.name ? nameOf(figure) : countOf([figure.id], 'zombie', 'a zombie');
}

function gistsOf(event: Event): Gist[] | undefined {
  switch (event.type) {
    case 'tree-laid':
      return [{ did: 'laid a tree', what: `on ${event.at}` }];
    case 'placed': {
      const { name, at } = event.piece;
      return [{ who: termsOf(event.piece), did: 'was placed', what: name && `on ${at}`, weight: 'minor' }];
    }
    case 'moved': {
      const { piece, way } = event;
      const who = termsOf(piece);
      if (!piece.name) return [{ who, did: 'shambled on', weight: 'minor' }];
      const did = piece.kind === 'survivor' ? 'ran' : 'shambled';
      return [{ who, did, what: `to ${way.at(-1)}`, weight: 'minor', topics: [placeTopic(nameOf(piece))] }];
    }
    case 'shoved': {
      const { by, target, stunned, freed, intoZombie } = event;
      const who = nameOf(by);
      const what = intoZombie ? `${nameOf(target)} into a zombie` : termsOf(target);
      const weight = (stunned || intoZombie) && target.kind === 'survivor' ? 'notable' : undefined;
      return [
        ...(freed ? [{ who, did: 'broke free' }] : []),
        { who, did: stunned ? 'shoved and stunned' : 'shoved', what, weight },
      ];
    }
    case 'broke-through': {
      const who = nameOf(event.by);
      return [
        { who, did: 'broke through', what: `to ${event.target.at}`, weight: 'notable', topics: [placeTopic(who)] },
      ];
    }
    case 'bite': {
      const who = nameOf(event.target);
      if (!event.bitten) return [{ who, did: 'dodged', what: countOf(1, 'bite', 'a bite') }];
      const what = `(${event.bites} of ${event.of})`;
      return [{ who, did: 'was bitten', what, weight: 'notable', topics: [healthTopic(who)] }];
    }
    case 'turned': {
      const who = nameOf(event.piece);
      return [{ who, did: 'died, and joined the zombies', weight: 'major', topics: fateTopics(who) }];
    }
    case 'escaped': {
      const who = nameOf(event.piece);
      return [{ who, did: 'escaped!', weight: 'major', topics: fateTopics(who) }];
    }
    case 'spawned':
      return [{ who: countOf(1, 'new zombie', 'a new zombie'), did: 'came in' }];
    default:
      return undefined;
  }
}

export function inBrief(event: Event): InBrief {
  return { gists: gistsOf(event) };
}
