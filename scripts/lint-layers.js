// A lint rule for the shape that docs/architecture.md describes.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** From the top. A folder imports only from the rows below its own, so no two can import each other. */
const LAYERS = [
  'app cli library',
  'workers',
  'storage live demo report',
  'figures',
  'formats',
  'routing lifelog flood analysis evaluation',
  'air',
  'segments',
  'measurements streets',
  'learn vision',
  'core',
];

const APP_LAYERS = [
  'main.tsx',
  'shell',
  'explore predict route analyse lifelog flood data present',
  'air basemap flooding',
  'album streets',
  'online',
  'readings timeline',
  'map studies',
  'charts',
  'ui',
  'jobs',
  'state',
];

/** Packages that only one folder may use. */
const KEPT_TO = { cli: /^(?:node:|sharp$)/, app: /^(?:react|maplibre-gl|zustand)/ };

const partsOf = (path) => relative(SOURCE, path).split(sep);
const rowOf = (layers, folder) => layers.findIndex((row) => row.split(' ').includes(folder));

function layerFault(layers, from, to) {
  const unlisted = [from, to].find((folder) => rowOf(layers, folder) < 0);
  if (unlisted) return `${unlisted}/ has no row in scripts/lint-layers.js.`;
  return from === to || rowOf(layers, from) < rowOf(layers, to)
    ? ''
    : `${from}/ does not stand above ${to}/.`;
}

function faultOf(file, imported) {
  const from = partsOf(file);
  if (from[0] === '..') return '';
  if (!imported.startsWith('.')) {
    const owner = Object.keys(KEPT_TO).find((folder) => KEPT_TO[folder].test(imported));
    return owner && owner !== from[0] ? `Only ${owner}/ may use ${imported}.` : '';
  }
  const to = partsOf(resolve(dirname(file), imported));
  if (to[0] === '..') return '';
  if (from[0] === to[0]) return from[0] === 'app' ? layerFault(APP_LAYERS, from[1], to[1]) : '';
  const pastDoor = to.length > 1 && existsSync(resolve(SOURCE, to[0], 'index.ts'));
  return layerFault(LAYERS, from[0], to[0]) || (pastDoor ? `Import from ${to[0]}/index.ts.` : '');
}

const layers = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'kazemichi' }, rules: { layers } };
