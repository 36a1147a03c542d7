import { button, type Child, type Children, el } from '../../browser/dom.js';
import { currentView, goTo, requestCommand } from './session.js';
import { type TimeStyle, timeNode } from './time.js';

/** A link to a Discord channel leads to that channel of the practice table. */
export function link(classes: string, href: string, ...children: Children): HTMLElement {
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(href)?.[1];
  if (channel) return button(classes, { onclick: () => goTo({ channel }) }, ...children);
  return el<'a'>(`a.${classes}`, { href, target: '_blank', rel: 'noreferrer' }, ...children);
}

function userMention(id: string): HTMLElement {
  const { players, bot } = currentView();
  return el('span.mention', {}, `@${[...players, bot].find((it) => it.id === id)?.name ?? 'unknown-user'}`);
}

function channelMention(id: string): HTMLElement {
  const name = currentView().channels.find((it) => it.id === id)?.name ?? 'unknown';
  return button('mention', { onclick: () => goTo({ channel: id }) }, `#${name}`);
}

function spoiler(text: string): HTMLElement {
  const node = button('spoiler', {}, el('span', {}, inline(text)));
  node.onclick = () => node.classList.add('shown');
  return node;
}

const styled =
  (tag: 'strong' | 'em' | 'u' | 's') =>
  (text: string): HTMLElement =>
    el(tag, {}, inline(text));

/** A pattern, and what to build from its groups. */
type Rule = [pattern: RegExp, build: (...groups: string[]) => Child];

const INLINE: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(`{1,2})(.*?[^`])\1(?!`)/sy, (_, code) => el('code', {}, code)],
  [/<@!?(\d+)>/y, userMention],
  [/<#(\d+)>/y, channelMention],
  [/<\/([^:<>\n]+):\d+>/y, (name) => button('mention', { onclick: () => requestCommand(name) }, `/${name}`)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style) => timeNode(new Date(Number(seconds) * 1000), style as TimeStyle | undefined),
  ],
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

const unindented = (lines: string, marker: RegExp): Child[] => markdown(lines.replace(marker, ''));

function list(lines: string): HTMLElement {
  const start = /^ ?(\d+)\./.exec(lines)?.[1];
  const items = lines
    .split(/^ ?(?:[-*]|\d+\.) /m)
    .slice(1)
    .map((item) => el('li', {}, unindented(item, /^ {2,3}/gm)));
  return start ? el('ol', { start: Number(start) }, items) : el('ul', {}, items);
}

const HEADINGS = { '#': 'h3', '##': 'h4', '###': 'h5' } as const;

const BLOCKS: Rule[] = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, (code) => el('pre', {}, code)],
  [/^(#{1,3}) (.+)\n?/my, (level, text) => el(HEADINGS[level as keyof typeof HEADINGS], {}, inline(text))],
  [/^-# (.+)\n?/my, (text) => el('small.subtext', {}, inline(text))],
  [/^>>> (.+)/msy, (text) => el('blockquote', {}, markdown(text))],
  [/^((?:> .*\n?)+)/my, (lines) => el('blockquote', {}, unindented(lines, /^> /gm))],
  [/^((?: ?(?:[-*]|\d+\.) .+\n?(?: {2}.+\n?)*)+)/my, list],
];

function firstMatch(text: string, at: number, rules: Rule[]): { node: Child; length: number } | undefined {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { node: build(...match.slice(1)), length: match[0].length };
  }
  return undefined;
}

/** At each place in the text, the first rule that matches there wins; where none does, the character is plain. */
function parse(text: string, rules: Rule[]): Child[] {
  const nodes: Child[] = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; ) {
    const match = firstMatch(text, at, rules);
    if (match) {
      nodes.push(text.slice(plainFrom, at), match.node);
      plainFrom = at += match.length;
    } else at++;
  }
  return [...nodes, text.slice(plainFrom)];
}

export const inline = (text: string): Child[] => parse(text, INLINE);

/** Discord's markdown, as nodes and strings. */
export const markdown = (text: string): Child[] => parse(text, [...BLOCKS, ...INLINE]);
