import { ALLIANCES, CODEX_IDS, ELITE_TRAITS, TRAITS } from '../army.js';
import { BadEdit, type Edit, hints, oneAmong, pathAt, pathsIn } from './edit.js';

/** Edits of the army as a whole. */
export const COMMAND_EDITS: Readonly<Record<string, Edit>> = {
  name: {
    usage: 'TEXT',
    summary: 'name the army',
    needs: 1,
    apply(army, words) {
      army.name = words.join(' ').replace(/^["“”„'‘’](.+)["“”'‘’]$/, '$1');
    },
  },
  codex: {
    usage: 'CODEX',
    summary: 'choose the book that models come from',
    needs: 1,
    next: (_, words) => (words.length === 0 ? hints(CODEX_IDS) : []),
    apply(army, words) {
      army.codex = oneAmong(words.join(' '), CODEX_IDS, 'a codex');
    },
  },
  limit: {
    usage: 'POINTS',
    summary: '500 for one player, 450 for two and 400 for three',
    needs: 1,
    next: (_, words) => (words.length === 0 ? hints(['400', '450', '500']) : []),
    apply(army, words) {
      army.limit = Number(words.join(' ').replace(/ ?(pts|points)$/i, ''));
      if (Number.isNaN(army.limit)) throw new BadEdit('The limit is a number of points, such as 450.');
    },
  },
  warlord: {
    usage: 'UNIT[/MODEL]',
    summary: 'choose the model that must survive',
    needs: 1,
    next: (army, words) => (words.length === 0 ? hints(pathsIn(army)) : []),
    apply(army, words) {
      army.warlord = pathAt(army, words.join(' '));
    },
  },
  trait: {
    usage: 'TRAIT',
    summary: 'choose an HQ warlord’s trait, or none',
    needs: 1,
    next: (_, words) => (words.length === 0 ? hints([...TRAITS, 'none']) : []),
    apply(army, words) {
      const trait = oneAmong(words.join(' '), [...TRAITS, 'none'], 'a warlord trait');
      if (trait === 'none') delete army.trait;
      else army.trait = trait;
    },
  },
  elites: {
    usage: 'TRAIT TRAIT',
    summary: 'choose two traits for all your Elites, or none',
    needs: 1,
    next: (_, words) => (words.length < 2 ? hints(ELITE_TRAITS.filter((trait) => trait !== words[0])) : []),
    apply(army, words) {
      const text = words
        .join(' ')
        .replace(/\b(re-?roll|weapon) /gi, (_, first: string) => `${first.replace('-', '')}-`);
      const named = text.split(/[ ,]+/).filter((word) => !/^(none|and|)$/i.test(word));
      army.elites = named.map((word) => oneAmong(word, ELITE_TRAITS, 'an Elite trait'));
    },
  },
  alliance: {
    usage: 'LEVEL',
    summary: 'battle-brothers share units and transports; convenience keeps apart',
    needs: 1,
    next: (_, words) => (words.length === 0 ? hints(ALLIANCES) : []),
    apply(army, words) {
      army.alliance = oneAmong(words.join(' '), ALLIANCES, 'an alliance level');
    },
  },
  confirm: {
    usage: '',
    summary: 'accept that what an import did not understand is left out',
    needs: 0,
    apply(army) {
      army.notUnderstood = [];
    },
  },
};
