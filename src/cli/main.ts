import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { editionSchema } from '../games/unlimited/contract/basics.ts';
import { FORMAT_NAMES } from '../games/unlimited/decks/formats.ts';
import { describeError } from '../host/errors.ts';
import { addLegionCommand } from './legion.ts';
import { oneLine } from './output.ts';

function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed) ? Number(typed) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

const formatOption = (meaning: string): Option =>
  new Option('--format <name>', meaning).choices(FORMAT_NAMES);

// Each command is loaded when it is run, so that `sim` does not wait for the web server's modules.
const program = new Command('holotable')
  .description(
    'A tabletop that knows the rules of Star Wars: Unlimited and Legion. With no command, opens the app.',
  )
  .version(version)
  .configureOutput({
    outputError: (text, write) => write(`${oneLine(text).replace(/^error/, 'holotable')}\n`),
  });

program
  .command('open')
  .description('open the app; "holotable FILE" does the same')
  .argument('[file]', 'a deck list, an army, a position or a replay to open in it')
  .option('--browser', 'in the browser rather than in a window')
  .action(async (file, options) => (await import('./open-app.ts')).openApp(file, options));

program
  .command('serve')
  .description('run the host with no window, and print the address of its screens')
  .option('--port <number>', 'the first port to try; 0 takes any free one', wholeNumber(0, 65_535))
  .option('--lan', 'listen on the network, and open a table that guests can join')
  .option('--tables <number>', 'how many tables --lan opens (default: 1)', wholeNumber(0, 20))
  .addOption(
    new Option('--game <name>', 'what those tables play (default: unlimited)').choices([
      'unlimited',
      'legion',
    ]),
  )
  .action(async (options) => void (await (await import('./serve.ts')).serve(options)));

program
  .command('cards')
  .description('list the cards that can be played')
  .option('--json', 'print JSON')
  .action(async (options) => (await import('./cards.ts')).listCards(options));

program
  .command('deck')
  .description('read a deck list and check it')
  .argument(
    '<deck>',
    'a deck list in any layout (- for standard input), or the name of a deck such as luke-sor',
  )
  .addOption(formatOption('the deck-building rules').default('open'))
  .addOption(
    new Option('--rules <edition>', 'with 2.0, premier means premier-2.0').choices(editionSchema.options),
  )
  .addOption(
    new Option('--export <layout>', 'print the list as SWUDB JSON or Melee text')
      .choices(['swudb', 'melee'])
      .conflicts('json'),
  )
  .option('--json', 'print JSON')
  .action(async (file, options) => (await import('./deck.ts')).showDeck(file, options));

program
  .command('decks')
  .description('list the built-in decks and those of the library')
  .option('--json', 'print JSON')
  .action(async (options) => (await import('./deck.ts')).listDecks(options));

program
  .command('sim')
  .description('play games between bots')
  .argument('<decks...>', 'two to four deck lists, or names of decks such as luke-sor and vader-sor')
  .option('--bots <names>', 'one for each deck, such as greedy,random', 'greedy')
  .option('--games <number>', 'how many games', wholeNumber(1, 1e9), 100)
  .option('--seed <text>', 'the same seed gives the same result', '1')
  .addOption(formatOption('refuse decks that break these deck-building rules'))
  .addOption(new Option('--rules <edition>', 'the rules').choices(editionSchema.options).default('current'))
  .option('--threads <number>', 'how many games at once', wholeNumber(1, 256), availableParallelism())
  .option('--json', 'print JSON')
  .action(async (decks, options) => (await import('./sim.ts')).sim(decks, options));

program
  .command('hint')
  .description('rank the actions of the player whose turn it is in a position')
  .argument('<position>', 'a JSON file that holds one position')
  .option('--bot <name>', 'the bot that judges', 'hard')
  .option('--seed <text>', 'the same seed gives the same result', '1')
  .addOption(new Option('--rules <edition>', 'the rules (default: current)').choices(editionSchema.options))
  .option('--json', 'print JSON')
  .action(async (file, options) => (await import('./hint.ts')).showHint(file, options));

addLegionCommand(program, wholeNumber);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`holotable: ${describeError(error)}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const typed = process.argv.slice(2);
const [first = '--browser'] = typed;
const isCommand = first === 'help' || program.commands.some((command) => command.name() === first);
const isFile = !first.startsWith('-') && (/[./\\]/.test(first) || existsSync(first));
const namesNoCommand = first === '--browser' || (isFile && !isCommand);
program.parseAsync(namesNoCommand ? ['open', ...typed] : typed, { from: 'user' }).catch((error: unknown) => {
  console.error(`holotable: ${oneLine(describeError(error))}`);
  process.exitCode = 1;
});
