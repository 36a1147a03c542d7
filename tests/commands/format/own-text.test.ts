// A command becomes a mention only where it is plainly ours: in backticks in markup, or in a phrase's literal text.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { commands } from '../../../src/commands/list.js';

const NAMES = commands.map(({ name }) => name);
const FIRST_WORDS = [...new Set(NAMES.map((name) => name.split(' ')[0]))].join('|');
const BARE = new RegExp(`(?<=^|[\\s(])/(${FIRST_WORDS})\\b(?!/)`);
const ANY = /(?<=[\s(`])\/[a-z]{2,}(?![\w/])( [a-z]+)?/g;
/** Discord shows these as they are, with no markup. */
const PLAIN_KEYS = ['hint', 'help', 'label', 'description', 'detail', 'prompt'];

function isWithin(node: ts.Node, holds: (node: ts.Node) => boolean) {
  return ts.findAncestor(node, holds) !== undefined;
}

const isPlain = (node: ts.Node) => ts.isPropertyAssignment(node) && PLAIN_KEYS.includes(node.name.getText());

function isPhrase(node: ts.Node) {
  const template = ts.isTemplateHead(node) || ts.isNoSubstitutionTemplateLiteral(node) ? node : node.parent;
  const { parent } = ts.isNoSubstitutionTemplateLiteral(template) ? template : template.parent;
  return ts.isTaggedTemplateExpression(parent) && parent.tag.getText() === 'phrase';
}

const texts = ['src/commands', 'src/discord', 'src/tables']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) => {
    const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
    const found: { where: string; text: string; node: ts.Node }[] = [];
    const visit = (node: ts.Node) => {
      if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
        found.push({
          where: `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
          text: node.text,
          node,
        });
      node.forEachChild(visit);
    };
    visit(file);
    return found;
  });

test('each command in our text is in backticks or in a phrase`…`, so that it can be tapped', () => {
  const bare = texts.filter(({ text, node }) => BARE.test(text) && !isPhrase(node) && !isWithin(node, isPlain));
  // The first goes to the terminal, and the second is stored as text and read by `ownWords`.
  const excused = /^This is no file from|gives the seat to its bot\.$/;
  expect(bare.filter(({ text }) => !excused.test(text)).map(({ where }) => where)).toEqual([]);
});

test('our text names only commands that exist', () => {
  const named = texts.flatMap(({ text }) => text.match(ANY) ?? []);
  expect(named).toContain('/game new');
  expect(named.filter((words) => !NAMES.some((name) => `${words} `.startsWith(`/${name} `)))).toEqual([]);
});
