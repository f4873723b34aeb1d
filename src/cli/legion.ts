import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';

const MAX_DICE = 30;
const MAX_TOKENS = 10;
/** For the keywords that multiply the work of the odds. */
const MAX_COSTLY = 3;

/** Adds `holotable legion`. The game itself is loaded only when one of its commands is run. */
export function addLegionCommand(
  program: Command,
  wholeNumber: (min: number, max: number) => (typed: string) => number,
): void {
  const legion = program
    .command('legion')
    .description('Star Wars: Legion: check an army, work out odds, or play bots');

  legion
    .command('army')
    .description('read an army list and check it')
    .argument(
      '<army>',
      'an export of Legion HQ or Tabletop Admiral (- for standard input), or a name such as rebels',
    )
    .option('--json', 'print JSON')
    .action(async (army, options) => (await import('./legion-army.ts')).showArmy(army, options));

  const odds = legion.command('odds').description('the exact chance of each number of wounds from an attack');
  for (const color of ['red', 'black', 'white']) {
    odds.option(`--${color} <number>`, `${color} attack dice`, wholeNumber(0, MAX_DICE), 0);
  }
  odds
    .addOption(new Option('--attack-surge <result>', 'what attack surges become').choices(['hit', 'crit']))
    .addOption(new Option('--defense <die>', 'the defence die').choices(['red', 'white']).default('white'))
    .option('--defense-surge', 'defence surges block')
    .addOption(new Option('--cover <kind>', 'the defender’s cover').choices(['light', 'heavy']));
  for (const [name, meaning] of Object.entries({
    dodges: 'dodge tokens',
    aims: 'aim tokens; each rerolls the two best-coloured dice that would miss',
    impact: 'Impact X',
    pierce: 'Pierce X',
    armor: 'the defender’s Armor X',
  })) {
    odds.option(`--${name} <number>`, meaning, wholeNumber(0, MAX_TOKENS), 0);
  }
  odds
    .option('--precise <number>', 'Precise X', wholeNumber(0, MAX_COSTLY), 0)
    .option('--critical <number>', 'Critical X', wholeNumber(0, MAX_COSTLY), 0)
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./legion-odds.ts')).showOdds(options));

  legion
    .command('sim')
    .description('play games between bots')
    .argument('<armies...>', 'two army lists, or names such as rebels and empire')
    .option('--bots <names>', 'one for each army: random, greedy or normal', 'greedy')
    .option('--games <number>', 'how many games', wholeNumber(1, 1e9), 100)
    .option('--seed <text>', 'the same seed gives the same result', '1')
    .option('--threads <number>', 'how many games at once', wholeNumber(1, 256), availableParallelism())
    .option('--json', 'print JSON')
    .action(async (armies, options) => (await import('./legion-sim.ts')).sim(armies, options));
}
