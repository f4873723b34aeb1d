import aggression from './aggression.ts';
import bases from './bases.ts';
import command from './command.ts';
import cunning from './cunning.ts';
import leaders from './leaders.ts';
import neutral from './neutral.ts';
import tokens from './tokens.ts';
import vigilance from './vigilance.ts';

export default [
  ...aggression,
  ...bases,
  ...command,
  ...cunning,
  ...leaders,
  ...neutral,
  ...tokens,
  ...vigilance,
];
