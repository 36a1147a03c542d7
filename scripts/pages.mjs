// Bundles the two web pages into dist/, each with all that it needs.
import { cpSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';

/** The touch board runs the renderer in the browser. These are its parts that only Node.js can run. */
const IN_THE_BROWSER = { '@napi-rs/canvas': 'canvas', './font-files.js': 'font-files', './icon-set.js': 'icon-set' };
const standIns = {
  name: 'stand-ins',
  setup: ({ onResolve }) =>
    onResolve({ filter: /canvas$|font-files|icon-set/ }, ({ path }) => ({
      path: resolve(`src/web/page/${IN_THE_BROWSER[path]}.ts`),
    })),
};

function bundle(page, entries, options = {}) {
  const [source, outdir] = [`src/${page}/page`, `dist/${page}/page`];
  const entryPoints = entries.map((name) => `${source}/${name}`);
  cpSync(`${source}/index.html`, `${outdir}/index.html`);
  cpSync('src/browser/icon.svg', `${outdir}/icon.svg`);
  return build({ entryPoints, outdir, bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning', ...options });
}

await bundle('practice', ['main.ts', '*.css']);
const { metafile } = await bundle('web', ['main.ts', 'page.css'], {
  minify: true,
  metafile: true,
  plugins: [standIns],
  loader: { '.woff2': 'file', '.woff': 'empty', '.png': 'empty' },
});

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
if (bundled.some((path) => path.includes('node_modules/zod/')))
  throw new Error('zod would triple the touch board’s page. Import only types from the files that declare schemas.');

// Each package in the bundle has a licence that asks to go with it.
for (const folder of new Set(bundled.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))) {
  const licence = readdirSync(folder).find((name) => name.startsWith('LICENSE'));
  cpSync(`${folder}/${licence}`, `dist/web/page/licences/${basename(folder)}.txt`);
}
