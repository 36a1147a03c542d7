// Bundles the two web pages into dist/, each with all that it needs.
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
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

async function bundle(page, entries, options = {}) {
  const [source, outdir] = [`src/${page}/page`, `dist/${page}/page`];
  const entryPoints = entries.map((name) => `${source}/${name}`);
  await build({ entryPoints, outdir, bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning', ...options });
  cpSync(`${source}/index.html`, `${outdir}/index.html`);
  cpSync('src/browser/icon.svg', `${outdir}/icon.svg`);
}

await bundle('practice', ['main.ts', '*.css']);
await bundle('web', ['main.ts', 'page.css'], {
  minify: true,
  plugins: [standIns],
  loader: { '.woff2': 'file', '.woff': 'empty', '.png': 'empty' },
});

// The bundle holds these packages, whose licences ask to go with them.
for (const name of ['leaflet', '@fontsource/oswald', '@fontsource/noto-sans'])
  cpSync(`node_modules/${name}/LICENSE`, `dist/web/page/licences/${name.split('/').at(-1)}.txt`);
cpSync('node_modules/lru-cache/LICENSE.md', 'dist/web/page/licences/lru-cache.txt');
