import { describe, expect, test } from 'vitest';
import { board, type Match } from '../board.ts';

const cited = ({ log }: Match) =>
  [
    ...new Set(
      log.flatMap(({ event }) => ('cause' in event && event.cause.rule ? [event.cause.rule.number] : [])),
    ),
  ].sort();

describe('the log cites the rule behind what happens', () => {
  test('combat: damage, Overwhelm, Restore, Saboteur, a defeat, and what goes with the defender', () => {
    const { game, me } = board({
      me: { ground: [{ card: 'Wampa', upgrades: ['Devotion', "Infiltrator's Skill"] }], base: { damage: 1 } },
      foe: { ground: [{ card: 'Swoop Racer', upgrades: ['Shield', 'Experience'], captured: ['Grogu'] }] },
    });
    me.attack('Wampa', 'Swoop Racer');
    expect(cited(game)).toEqual(['1.9.6', '3.6.11', '6.3.2', '7.5.10', '7.5.7', '7.5.9', '8.34.4']);
  });

  test('a play: Smuggle, Shielded and uniqueness', () => {
    const { game, me } = board({ me: { ground: ['Tech', 'Rukh'], resources: ['Rukh', 12] } });
    me.smuggle('Rukh').pick(me.unit('Rukh'));
    expect(cited(game)).toEqual(['7.5.12', '7.5.14', '8.30.4']);
  });

  test('regrouping, with an empty deck', () => {
    const { game } = board({ me: { deck: 0 } });
    game.nextRound();
    expect(cited(game)).toEqual(['5.5.1', '8.7.1']);
  });
});
