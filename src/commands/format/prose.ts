// Gists as sentences, with like deeds merged. All of it is plain text.

import type { Count, Gist, Terms } from '../../engine/gists.js';
import { groupedBy, sum, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { capitalised, listOf } from '../../util/words.js';

const MOST_LISTED = 6;

/** Who did one thing, and to what. It is the least that a post can tell or leave out. */
export interface Clause {
  readonly subject: string;
  readonly isPlural: boolean;
  readonly did: string;
  readonly object: string;
}

type Term = string | Count;

function listed(terms: Terms = []): readonly Term[] {
  return typeof terms === 'string' ? [terms] : terms;
}

function isCount(term: Term): term is Count {
  return typeof term !== 'string';
}

export function addsUp({ what }: Gist): boolean {
  return listed(what).some(isCount);
}

function totalOf(counts: readonly Count[]): number {
  const ids = unique(counts.flatMap(({ count }) => (typeof count === 'number' ? [] : count)));
  return ids.length + sum(counts.map(({ count }) => (typeof count === 'number' ? count : 0)));
}

/** "Ann, Bob and 3 walkers" */
function phraseOf(terms: readonly Term[]): { text: string; isPlural: boolean } {
  const items = [...groupedBy(terms, (term) => (isCount(term) ? term.many : term))].map(([name, same]) => {
    const counts = same.filter(isCount);
    const total = counts.length > 0 ? totalOf(counts) : 1;
    return { total, text: total === 1 ? (counts[0]?.one ?? name) : `${total || 'no'} ${name}` };
  });
  const named = items.length > MOST_LISTED ? items.slice(0, MOST_LISTED - 1) : items;
  const others = sum(items.slice(named.length).map(({ total }) => total));
  return {
    text: listOf([...named.map(({ text }) => text), ...(others > 0 ? [`${others} more`] : [])]),
    isPlural: sum(items.map(({ total }) => total)) > 1,
  };
}

/** Merges gists that have the same `did`: first all that each subject did it to, then all who did it to the same. */
export function clausesOf(gists: readonly Gist[]): Clause[] {
  // Counted subjects are different pieces each time, so they are not gathered as one.
  const bySubject = groupedBy(gists, (gist) =>
    listed(gist.who).some(isCount) ? gist : phraseOf(listed(gist.who)).text,
  );
  const deeds = [...bySubject.values()].map((same) => ({
    who: listed(same[0]?.who),
    what: same.flatMap(({ what }) => listed(what)),
  }));
  return [...groupedBy(deeds, ({ what }) => phraseOf(what).text)].map(([object, same]) => {
    const { text: subject, isPlural } = phraseOf(same.flatMap(({ who }) => who));
    const each = same.length > 1 && same[0]?.what.some(isCount) ? ' each' : '';
    return { subject, isPlural, did: must(gists[0]).did, object: object + each };
  });
}

function predicateOf({ isPlural, did, object }: Clause): string {
  return `${isPlural ? did.replace(/^was /, 'were ') : did} ${object}`.trim();
}

/** "a, b, and c", for parts that have an "and" of their own or no verb. */
function series(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`;
}

/** "Ann went to b1, and Bob to c4". The verb is said again before a name, or if it ends in a preposition. */
function sameDeed(clauses: readonly Clause[]): string {
  return series(
    clauses.map((clause, index) => {
      const dropsVerb = index > 0 && /^[a-z\d(]/.test(clause.object) && !/ (to|on|with|into|by)$/.test(clause.did);
      return `${clause.subject} ${dropsVerb ? clause.object : predicateOf(clause)}`;
    }),
  );
}

/** "opened a door and went to b1" */
function sameSubject(clauses: readonly Clause[]): string {
  const predicates = clauses.map(predicateOf);
  return predicates.some((predicate) => /,| and /.test(predicate)) ? series(predicates) : listOf(predicates);
}

function ended(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/**
 * If the clauses have something that `heading` did, that comes first and lacks its subject, so that it can follow the
 * heading: `continues` says so.
 */
export function proseOf(clauses: readonly Clause[], heading?: string): { text: string; continues: boolean } {
  const own = clauses.filter(({ subject }) => subject === heading);
  const others = clauses.filter((clause) => !own.includes(clause));
  const deeds = groupedBy(others, ({ did }) => did);
  const isShared = ({ subject, did }: Clause): boolean => !subject || must(deeds.get(did)).length > 1;
  const groups = groupedBy(others, (clause) => (isShared(clause) ? `did ${clause.did}` : `who ${clause.subject}`));
  const sentences = [...groups.values()].map((group) => {
    const first = must(group[0]);
    return capitalised((isShared(first) ? sameDeed(group) : `${first.subject} ${sameSubject(group)}`).trim());
  });
  const continues = own.length > 0;
  return { text: [...(continues ? [sameSubject(own)] : []), ...sentences].map(ended).join(' '), continues };
}
