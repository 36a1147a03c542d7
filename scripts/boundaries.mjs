// Checks that each layer imports only what docs/architecture.md allows.
import { cruise } from 'dependency-cruiser';

const MAY_IMPORT = {
  cli: ['discord', 'commands', 'tables', 'games', 'engine', 'render', 'store', 'practice', 'workers', 'web'],
  web: ['commands', 'tables', 'engine', 'render', 'browser'],
  discord: ['commands', 'tables', 'games', 'engine', 'render'],
  commands: ['tables', 'games', 'engine', 'render'],
  tables: ['games', 'engine', 'store', 'generated', 'workers'],
  workers: ['games', 'engine', 'render'],
  games: ['engine'],
  render: ['engine'],
  store: ['generated'],
  engine: [],
  practice: ['browser'],
  browser: [],
  util: [],
};
const PURE_PACKAGES = 'node_modules/(zod|yaml|pure-rand|fastest-levenshtein|fast-xml-parser|fflate)/|^(node:)?crypto$';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const forbidden = [
  rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ...Object.entries(MAY_IMPORT).map(([layer, allowed]) =>
    rule(
      `${layer}-layer`,
      { path: `^src/${layer}/` },
      { path: '^src/', pathNot: `^src/(${[layer, 'util', ...allowed].join('|')})/` },
    ),
  ),
  rule('rules-do-no-io', { path: '^src/(engine|games|util)/' }, { pathNot: `^src/|${PURE_PACKAGES}` }),
  rule('games-stand-alone', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
  rule('rules-stand-alone', { path: '^src/games/[^/]+/rules/' }, { path: '^src/games/[^/]+/(present|bots)/' }),
  rule('tables-import-no-index', { path: '^src/tables/' }, { path: '^src/tables/index' }),
  rule('games-by-the-list', { pathNot: '^src/games/' }, { path: '^src/games/[^/]+/' }),
  rule(
    'tables-by-the-index',
    { pathNot: '^src/tables/' },
    { path: '^src/tables/', pathNot: '^src/tables/index\\.ts$' },
  ),
  rule(
    'drafts-stay-in-tables',
    { path: '^src/tables/index\\.ts$' },
    { path: '^src/tables/storage/(change|draft|documents)\\.ts$' },
  ),
  rule(
    'the-page-holds-no-rules',
    { path: '^src/web/page/' },
    { path: '^src/(commands|tables|engine/orders|web/(?!page/))', dependencyTypesNot: ['type-only'] },
  ),
  rule('database-in-store', { pathNot: '^src/store/' }, { path: 'node_modules/(@prisma|@libsql|libsql|pg)/' }),
  rule(
    'discord-above-tables',
    { pathNot: '^src/(cli|discord|commands|practice)/' },
    { path: 'node_modules/discord\\.js/' },
  ),
];

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  doNotFollow: { path: 'node_modules|^src/generated' },
  tsPreCompilationDeps: true,
  enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
});
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} -> ${to}`);
console.log(`${totalCruised} modules, ${violations.length} violations`);
// An unsupported TypeScript version makes the cruiser read nothing and pass.
if (violations.length > 0 || !output.modules.some(({ source }) => source.endsWith('.ts'))) process.exitCode = 1;
