const TESTS = ['\\.test\\.ts$', '/testing(/|\\.ts$)', '/e2e/', '/system/'];
const GAME = '([^/]+)';
const IN_A_GAME = '^packages/rules/src/(games/[^/]+|encounter|campaign)/';
/** The files that tell and apply stored events. They hold no figure of the rules. */
const HISTORY_FILE = 'narrate[^/]*|evolve[^/]*|evolve/[^/]+|results|wording|format-[0-9]+';

/** Each imports only from those before it. Something new needs a place here before it is imported. */
const RULES = [
  'markdown',
  'dice',
  'game',
  'table',
  'session',
  'encounter',
  'campaign',
  'prep',
  'record',
  'games',
];
const SERVER = [
  'pacing',
  'store',
  'settings',
  'refused',
  'metrics',
  'tunnel',
  'log',
  'sessions',
  'http',
  'sockets',
  'notices',
  'record',
  'app',
  'cli',
];
const SESSIONS = ['throttle', 'access', 'broadcasting', 'writing', 'live'];

function rule(name, from, to) {
  return { name, severity: 'error', from, to };
}

/** A layer is a folder or a file in `root`. Tests may reach across. */
function layers(name, root, order) {
  const paths = order.map((layer) => `^${root}/${layer}(/|\\.ts$)`);
  return paths.map((path, place) =>
    rule(name, { path, pathNot: TESTS }, { path: `^${root}/`, pathNot: paths.slice(0, place + 1) }),
  );
}

export default {
  forbidden: [
    rule('packages-know-no-app', { path: '^packages/' }, { path: '^apps/' }),
    rule(
      'protocol-stands-alone',
      { path: '^packages/protocol/' },
      { path: '^packages/(client|rules)/' },
    ),
    rule('client-knows-no-rules', { path: '^packages/client/' }, { path: '^packages/rules/' }),
    rule('rules-know-no-client', { path: '^packages/rules/' }, { path: '^packages/client/' }),
    rule(
      'shared-code-runs-in-a-browser',
      { path: '^(packages/[^/]+|apps/web)/src/', pathNot: TESTS },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'apps-meet-only-over-the-wire',
      { path: '^apps/(server|web)/', pathNot: TESTS },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    rule('nothing-imports-the-bench', { pathNot: '^apps/bench/' }, { path: '^apps/bench/' }),
    rule(
      'games-are-named-only-in-the-registries',
      { pathNot: ['/src/games/', '^apps/bench/', ...TESTS] },
      { path: `/src/games/${GAME}/` },
    ),
    rule(
      'games-know-no-other-game',
      { path: `/src/games/${GAME}/` },
      { path: `/src/games/${GAME}/`, pathNot: '/src/games/$1/' },
    ),
    rule(
      'history-uses-no-rules',
      { path: `${IN_A_GAME}(|.+/)(${HISTORY_FILE})\\.ts$`, pathNot: TESTS },
      {
        path: IN_A_GAME,
        pathNot: [`/(${HISTORY_FILE})\\.ts$`, '/(encounter|club)/events\\.ts$'],
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'only-the-store-speaks-sql',
      { pathNot: ['^apps/server/src/store/', '^apps/bench/', ...TESTS] },
      { path: 'node_modules/(kysely|@photostructure/sqlite|postgres)/' },
    ),
    rule(
      'no-test-code-in-the-product',
      { path: '^apps/(server/src/cli|web/src)/main\\.ts$' },
      { path: TESTS, pathNot: 'node_modules', reachable: true },
    ),
    ...layers('rules-import-downward', 'packages/rules/src', RULES),
    ...layers('server-imports-downward', 'apps/server/src', SERVER),
    ...layers('sessions-import-downward', 'apps/server/src/sessions', SESSIONS),
    rule('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^apps/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default'],
    },
  },
};
