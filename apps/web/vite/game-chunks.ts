import { rolldown } from 'rolldown';
import type { Plugin, Rolldown } from 'vite';

const GAME_SCREENS = /\/src\/games\/([\w-]+)\/index\.ts$/;
const HTML = /\/index\.html$/;
const PAGE_FILE = 'page';
/** The address of a file, such as a worker, that only the real bundle holds. */
const EMITTED_FILE = /import\.meta\.ROLL\w+_FILE_URL_[\w$]+/g;
const BUNDLER_CODE = /^\0(vite\/preload-helper|rolldown\/runtime)/;
const IN_A_GAME = /\/src\/games\/[\w-]+\//;

/** Chrome then compiles a file as it comes in, off the main thread, and not at the first tap. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';

type Chunk = Rolldown.OutputChunk;

/**
 * Puts what each game needs at once into a few files, and writes the tags with which the server has
 * them preloaded. Left alone, the bundler makes some thirty, one for each mix of dialogs that shares
 * a module, and a browser fetches six at a time.
 */
export function gameChunks(): Plugin {
  let groups = new Map<string, string>();

  function groupOf(id: string, modules: Rolldown.ChunkingContext): string | undefined {
    if (BUNDLER_CODE.test(id)) return PAGE_FILE;
    // A style sheet has no code, and so was in no chunk. It goes with whatever imports it.
    const importer = id.endsWith('.css') && modules.getModuleInfo(id)?.importers[0];
    return groups.get(importer || id);
  }

  return {
    name: 'game-chunks',
    apply: 'build',
    async buildEnd(error) {
      if (!error) groups = groupsOf(await trialChunks(this));
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [{ name: groupOf, debugName: 'games' }],
        includeDependenciesRecursively: false,
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const games = chunksOfGames(onlyChunks(Object.values(bundle)));
        for (const chunk of new Set([...games.values()].flat())) {
          chunk.code = `${COMPILE_AT_ONCE}\n${chunk.code}`;
        }
        for (const [game, chunks] of games) {
          const fileName = `preloads/${game}.html`;
          this.emitFile({ type: 'asset', fileName, source: preloadTags(chunks) });
        }
      },
    },
  };
}

/**
 * Bundles the transformed modules once beforehand. Their imports alone would not tell what a game
 * needs, since most of what an index file leads to is shaken out.
 */
async function trialChunks(build: Rolldown.PluginContext): Promise<Chunk[]> {
  const modules: Rolldown.Plugin = {
    name: 'transformed-modules',
    resolveId: (source, importer) => build.resolve(source, importer),
    load(id) {
      const code = build.getModuleInfo(id)?.code ?? '';
      return { code: code.replace(EMITTED_FILE, "''"), moduleType: 'js' };
    },
  };
  const input = [...build.getModuleIds()].filter((id) => HTML.test(id));
  const trial = await rolldown({ input, plugins: [modules], preserveEntrySignatures: false });

  const { output } = await trial.generate();
  await trial.close();
  return onlyChunks(output);
}

/**
 * By module, the name of its file: the page's if every table needs it, or else one for the mix of
 * games that do. A game's own code stays apart, or a dialog that needs an icon would load that game.
 */
function groupsOf(chunks: Chunk[]): Map<string, string> {
  const games = [...chunksOfGames(chunks)];
  const ofPage = chunksOfPage(chunks);
  const groups = new Map<string, string>();

  for (const chunk of chunks) {
    const users = games.filter(([, needed]) => needed.includes(chunk)).map(([game]) => game);
    if (ofPage.has(chunk) || users.length === games.length) {
      const imported = chunk.moduleIds.filter((id) => !HTML.test(id));
      for (const id of imported) groups.set(id, PAGE_FILE);
    } else if (users.length > 0) {
      const shared = chunk.moduleIds.filter((id) => !IN_A_GAME.test(id));
      for (const id of shared) groups.set(id, `for-${users.sort().join('-')}`);
    }
  }
  return groups;
}

function chunksOfPage(chunks: Chunk[]): Set<Chunk> {
  const entries = chunks.filter(({ isEntry, name }) => isEntry || name === PAGE_FILE);
  return withImports(entries, chunks);
}

/** By game, the chunks that its screens import at once, but for those that every page has. */
function chunksOfGames(chunks: Chunk[]): Map<string, Chunk[]> {
  const ofPage = chunksOfPage(chunks);
  const games = new Map<string, Chunk[]>();

  for (const chunk of chunks) {
    const [game] = chunk.moduleIds.flatMap((id) => GAME_SCREENS.exec(id)?.[1] ?? []);
    if (!game) continue;
    const needed = [...withImports([chunk], chunks)].filter((each) => !ofPage.has(each));
    games.set(game, needed);
  }
  return games;
}

function withImports(first: Chunk[], all: Chunk[]): Set<Chunk> {
  const found = new Set(first);
  for (const { imports } of found) {
    for (const chunk of all.filter(({ fileName }) => imports.includes(fileName))) found.add(chunk);
  }
  return found;
}

function onlyChunks(files: (Chunk | Rolldown.OutputAsset)[]): Chunk[] {
  return files.filter((file) => file.type === 'chunk');
}

/** They give way to the page's own script, which has to ask the server what the link opens. */
function preloadTags(chunks: Chunk[]): string {
  const link = (kind: string, file: string) =>
    `<link ${kind} crossorigin fetchpriority="low" href="/${file}" />\n`;

  const styles = chunks.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  return [
    ...chunks.map(({ fileName }) => link('rel="modulepreload"', fileName)),
    ...styles.map((file) => link('rel="preload" as="style"', file)),
  ].join('');
}
