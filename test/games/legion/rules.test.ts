// One file, so that the engine is loaded once.
import './rules/examples.ts';
import './rules/round.ts';
import './rules/moving.ts';
import './rules/attacking.ts';
import './rules/abilities.ts';
import './rules/commands.ts';
import './rules/missions.ts';
import './rules/judging.ts';
import './rules/contract.ts';
import './rules/soak.ts';
