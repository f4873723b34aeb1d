import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parseSync } from 'vite';

interface Import {
  readonly specifier: string;
  readonly typesOnly: boolean;
}

/** The top-level folders of `src/` that each may import, besides itself. */
const MAY_IMPORT: Record<string, readonly string[]> = {
  main: ['host', 'protocol'],
  preload: ['protocol'],
  cli: ['host', 'protocol', 'games'],
  host: ['protocol', 'games'],
  protocol: ['games'],
  renderer: ['protocol', 'games'],
  games: ['search'],
  search: ['games'],
};

/** What a screen may take from a game besides types: the contract and look-ups that run no rules. */
const LOOK_UP =
  /^games\/[^/]+\/(contract\/|decks\/|limited\/|geometry\/|dice\/|content\/|armies\/|catalogue\.ts$|log\.ts$)/;
const GAME_CONTRACT = /^games\/(game|random)\.ts$/;
const BOT = /^games\/[^/]+\/bot\//;
/** Data that ships beside the code. Games are handed theirs by the host. */
const SHIPPED_DATA = /^\.\.\/(package|resources\/.+)\.json$/;
const PURE_PACKAGES = ['xstate', 'zod', 'watr'];

function importsOf(file: string, source: string): Import[] {
  const { module, program } = parseSync(file, source);
  const statements = program.body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    const kind = 'importKind' in node ? node.importKind : node.exportKind;
    return [{ specifier: node.source.value, typesOnly: kind === 'type' }];
  });
  const calls = module.dynamicImports.map(({ moduleRequest: { start, end } }) => ({
    specifier: source.slice(start + 1, end - 1),
    typesOnly: false,
  }));
  return [...statements, ...calls];
}

const layerOf = (path: string) => path.split('/')[0]!;

function packageProblem(layer: string, name: string) {
  if (/^electron(-store)?($|\/)/.test(name) && layer !== 'main' && layer !== 'preload') {
    return 'only main and preload may use Electron';
  }
  if ((layer === 'games' || layer === 'search') && !PURE_PACKAGES.includes(layerOf(name))) {
    return `${layer} may use no package but ${PURE_PACKAGES.join(', ')}`;
  }
  if (isBuiltin(name) && ['renderer', 'protocol', 'preload'].includes(layer)) {
    return `${layer} runs in a page, without Node`;
  }
  return null;
}

function fileProblem(file: string, target: string, typesOnly: boolean) {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from === to) return null;
  if ((from === 'host' || from === 'cli') && SHIPPED_DATA.test(target)) return null;
  if (!MAY_IMPORT[from]?.includes(to)) return `${from} may not import ${to}`;
  if (to === 'search' && !BOT.test(file)) return 'only bots may import search';
  if (from === 'search' && !GAME_CONTRACT.test(target)) return 'search knows only the contract of a game';
  if ((from === 'renderer' || from === 'protocol') && to === 'games' && !typesOnly && !LOOK_UP.test(target)) {
    return `${from} may take only types and look-ups from games`;
  }
  return null;
}

/** Every import of a file that points the wrong way. `file` is relative to `src/`, with forward slashes. */
export function importProblems(file: string, source: string) {
  return importsOf(file, source).flatMap(({ specifier, typesOnly }) => {
    const problem = specifier.startsWith('.')
      ? fileProblem(file, posix.join(posix.dirname(file), specifier), typesOnly)
      : packageProblem(layerOf(file), specifier);
    return problem ? [`${file} imports ${specifier}: ${problem}`] : [];
  });
}
