import { button, el } from './dom.js';
import { askFor, goTo, session } from './session.js';
import { timeNode } from './time.js';

/** A link to a Discord channel leads to that channel of the practice table. */
export function link(classes, href, ...children) {
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(href)?.[1];
  if (channel) return button(classes, { onclick: () => goTo({ channel }) }, ...children);
  return el(`a.${classes}`, { href, target: '_blank', rel: 'noreferrer' }, ...children);
}

function userMention(id) {
  const { players, bot } = session.view;
  return el('span.mention', {}, `@${[...players, bot].find((it) => it.id === id)?.name ?? 'unknown-user'}`);
}

function channelMention(id) {
  const name = session.view.channels.find((it) => it.id === id)?.name ?? 'unknown';
  return button('mention', { onclick: () => goTo({ channel: id }) }, `#${name}`);
}

const spoiler = (text) =>
  button(
    'spoiler',
    { onclick: ({ currentTarget }) => currentTarget.classList.add('shown') },
    el('span', {}, inline(text)),
  );

const styled = (tag) => (text) => el(tag, {}, inline(text));

const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(`{1,2})(.*?[^`])\1(?!`)/sy, (_, code) => el('code', {}, code)],
  [/<@!?(\d+)>/y, userMention],
  [/<#(\d+)>/y, channelMention],
  [/<\/([^:<>\n]+):\d+>/y, (name) => button('mention', { onclick: () => askFor(name) }, `/${name}`)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style) => timeNode(new Date(seconds * 1000), style)],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, href) => link('link', href, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (href) => link('link', href, href)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (href) => link('link', href, href)],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled('u')],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled('s')],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<=\S)\*(?!\*)/sy, styled('em')],
  [/\b_((?:__|\\.|[^_\\])+?)_\b/sy, styled('em')],
];

const unindented = (lines, marker) => markdown(lines.replace(marker, ''));

function list(lines) {
  const start = /^ ?(\d+)\./.exec(lines)?.[1];
  const items = lines.split(/^ ?(?:[-*]|\d+\.) /m).slice(1);
  return el(
    start ? 'ol' : 'ul',
    start && { start },
    items.map((item) => el('li', {}, unindented(item, /^ {2,3}/gm))),
  );
}

const BLOCKS = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, (code) => el('pre', {}, code)],
  [/^(#{1,3}) (.+)\n?/my, (level, text) => el(`h${level.length + 2}`, {}, inline(text))],
  [/^-# (.+)\n?/my, (text) => el('small.subtext', {}, inline(text))],
  [/^>>> (.+)/msy, (text) => el('blockquote', {}, markdown(text))],
  [/^((?:> .*\n?)+)/my, (lines) => el('blockquote', {}, unindented(lines, /^> /gm))],
  [/^((?: ?(?:[-*]|\d+\.) .+\n?(?: {2}.+\n?)*)+)/my, list],
];

/** At each place in the text, the first rule that matches there wins; where none does, the character is plain. */
function parse(text, rules) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; ) {
    const rule = rules.find(([pattern]) => Object.assign(pattern, { lastIndex: at }).test(text));
    if (!rule) {
      at++;
      continue;
    }
    const [pattern, build] = rule;
    const [whole, ...groups] = Object.assign(pattern, { lastIndex: at }).exec(text);
    nodes.push(text.slice(plainFrom, at), build(...groups));
    plainFrom = at += whole.length;
  }
  return [...nodes, text.slice(plainFrom)];
}

export const inline = (text) => parse(text, INLINE);

/** Discord's markdown, as nodes and strings. */
export const markdown = (text) => parse(text, [...BLOCKS, ...INLINE]);
