import { resolve } from 'node:path';
import { Command } from 'commander';
import { deviationFor, offersText, summarise, summaryText } from './report.ts';
import { checkFiles, sharedFiles } from './run.ts';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];

const command = new Command('npm run conformance --')
  .description('Checks the engine against recorded games.')
  .argument('[files...]', 'JSON Lines, gzipped or not (default: all in shared/unlimited/conformance)')
  .option('--id <ids>', 'only the cases with these ids', collect)
  .option('--card <ids>', 'only the cases that hold one of these cards', collect)
  .option('--offers', 'list each pick whose chooser or candidates differ from ours')
  .option('--json', 'print the figures and failures as JSON')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

async function main(): Promise<number> {
  const options = command.opts<{ id?: string[]; card?: string[]; offers?: true; json?: true }>();
  // npm runs scripts in the package's folder, and tells where it was called from.
  const named = command.args.map((file) => resolve(process.env.INIT_CWD ?? '.', file));
  const files = named.length > 0 ? named : sharedFiles();
  if (files.length === 0) throw new Error('Name a file of cases: shared/unlimited/conformance is not here.');
  const verdicts = await checkFiles(files, { ids: options.id ?? [], cards: options.card ?? [] });
  if (verdicts.length === 0 && (options.id || options.card)) throw new Error('No case matches the filter.');
  const summary = summarise(verdicts);
  if (options.json) console.log(JSON.stringify(summary));
  else console.log([...(options.offers ? offersText(verdicts) : []), summaryText(summary)].join('\n'));
  return summary.failures.every(deviationFor) ? 0 : 1;
}

try {
  process.exitCode = await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
