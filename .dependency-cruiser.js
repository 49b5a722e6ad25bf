/** In each list, a folder may import only those before it. */
const LAYERS = {
  'src/engine': `math world model things map game import edit sim cast light paint hearing automap
    replay solve generate share open library`,
  'src/web': 'platform ui player screens',
};

const oneWay = Object.entries(LAYERS).flatMap(([root, names]) =>
  names.split(/\s+/).map((layer, index, layers) => ({
    name: `${layer}-imports-only-what-is-before-it`,
    from: { path: `^${root}/${layer}/` },
    to: { path: `^${root}/`, pathNot: `^${root}/(${layers.slice(0, index + 1).join('|')})/` },
  })),
);

const rules = [
  ...oneWay,
  { name: 'no-import-cycle', from: {}, to: { circular: true } },
  {
    name: 'screens-do-not-use-each-other',
    from: { path: '^src/web/screens/([^/]+)/' },
    to: { path: '^src/web/screens/[^/]+/', pathNot: '^src/web/screens/$1/' },
  },
  {
    name: 'the-page-and-the-command-share-only-the-engine',
    from: { path: '^src/(engine|web|cli)/' },
    to: { path: '^src/', pathNot: '^src/(engine|$1)/' },
  },
  {
    name: 'only-the-command-uses-node',
    from: { path: '^src/(engine|web)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-the-page-uses-its-libraries',
    from: { path: '^src/(engine|cli)/' },
    to: { path: 'node_modules/(pixi\\.js|howler|preact|@preact)/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
