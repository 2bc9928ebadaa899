const DOOR = ['^core/index\\.ts$', '^core/present/'];
const NODE = { dependencyTypes: ['core'] };

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    // Types vanish from the build, and the world's type has to name the types of its parts.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
    forbid('packages-are-declared', {}, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    forbid('core-through-its-door', { path: '^(renderer|electron)/' }, { path: '^core/', pathNot: DOOR }),
    forbid('renderer-not-to-electron', { path: '^renderer/' }, { path: ['^electron/', '^node_modules/electron/'] }),
    forbid('electron-not-to-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    forbid(
      'core-not-to-hosts',
      { path: '^core/' },
      { path: ['^(renderer|electron)/', '^node_modules/(electron|svelte)/'] },
    ),
    forbid('node-only-in-electron', { path: '^(core|renderer)/' }, NODE),
    forbid('source-not-to-tests', { path: '^(core|renderer|electron)/' }, { path: '^test/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'default'] },
  },
};
