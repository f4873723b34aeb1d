import { useState, type ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import { DRAWN_BY_ROUND, type Gauntlet } from '../../../protocol/decks.ts';
import { Alert } from '../../ui/alert.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { botName, count, percent, recordOf } from '../wording.ts';
import { IntervalChart, type Estimate } from './interval-chart.tsx';

const STATUS = { running: 'Playing', done: 'Finished', cancelled: 'Cancelled', failed: 'Stopped by a fault' };
const TABS = [
  { id: 'matchups', label: 'Matchups' },
  { id: 'cards', label: 'Cards' },
] as const;

function points(difference: number): string {
  const whole = Math.round(difference * 100);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole)}`;
}

function matchupRow(matchup: Gauntlet['matchups'][number]): Estimate {
  const { deck, wins, games, interval } = matchup;
  const span = games > 0 ? { value: wins / games, interval } : null;
  return { name: deck.name, span, figure: span ? percent(span.value) : '–', basis: recordOf(matchup) };
}

function cardRow({ card, drawn, notDrawn, difference }: Gauntlet['cards'][number]): Estimate {
  return {
    name: fullName(cardInfo(card)),
    span: difference,
    figure: difference ? points(difference.value) : '–',
    basis: `${drawn.games} of ${drawn.games + notDrawn.games}`,
  };
}

export function Results({ gauntlet }: { readonly gauntlet: Gauntlet }): ReactElement {
  const [tab, setTab] = useState<'matchups' | 'cards'>('matchups');
  const { status, problem, total, planned, bot, matchups, cards } = gauntlet;
  const widest = Math.max(
    0.1,
    ...cards.flatMap(({ difference }) => difference?.interval.map(Math.abs) ?? []),
  );

  return (
    <>
      <header className="ui-gauntlet-total">
        <b>{total.games > 0 ? percent(total.wins / total.games) : '–'}</b>
        <p>
          won by the {botName(bot)} with this deck
          <span className="ui-hint">
            {total.games > 0
              ? `${recordOf(total)} · 95% interval ${total.interval.map(percent).join(' to ')}`
              : 'No game has ended yet'}
          </span>
        </p>
        <Progress label="Games played" share={total.games / planned}>
          {STATUS[status]} · {total.games} of {count(planned, 'game')}
        </Progress>
      </header>
      <Alert>{problem}</Alert>
      <Tabs label="Results" tabs={TABS} value={tab} onChange={setTab}>
        <p className="ui-hint">
          {tab === 'matchups'
            ? 'The dot is the win rate, and the bar its 95% interval. A bar that crosses the middle could go either way.'
            : `The win rate when a card was drawn before round ${DRAWN_BY_ROUND}, less that when it was not, in points, with its 95% interval. About one bar in twenty clears the middle by chance.`}
        </p>
        {tab === 'matchups' ? (
          <IntervalChart
            label="Win rate by matchup"
            heads={['Against', 'Won', 'Score']}
            even={0.5}
            reach={0.5}
            format={percent}
            rows={matchups.map(matchupRow)}
          />
        ) : (
          <IntervalChart
            label="Win rate by card drawn"
            heads={['Card', 'Points', 'Drawn in']}
            even={0}
            reach={Math.ceil(widest * 10) / 10}
            format={points}
            rows={cards.map(cardRow)}
          />
        )}
      </Tabs>
    </>
  );
}
