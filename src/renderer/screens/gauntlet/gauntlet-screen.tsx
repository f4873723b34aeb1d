import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { CURRENT_DECKS_FIRST } from '../../../games/unlimited/decks/built-in.ts';
import type { DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { MAX_GAUNTLET_GAMES, MAX_GAUNTLET_OPPONENTS } from '../../../protocol/decks.ts';
import { useAttempt, useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { choiceOf, keyOf, libraryChoice, listKey, type DeckChoice } from '../decks/deck-choice.ts';
import { SeveralDecks } from '../decks/deck-gallery.tsx';
import { Emblem } from '../decks/emblem.tsx';
import { useLibrary } from '../decks/use-library.ts';
import { botSegments, count } from '../wording.ts';
import { Results } from './results.tsx';
import './gauntlet.css';

const GAMES = [4, 20, 100, MAX_GAUNTLET_GAMES].map((value) => ({ value, label: value.toLocaleString('en') }));
const PACE: Readonly<Record<string, string>> = {
  random: 'Instant, and tells little.',
  greedy: 'Quick, but looks one action ahead.',
  easy: 'Plays sensibly, with mistakes.',
  normal: 'Plans ahead. Slow.',
  hard: 'Plays its best. Very slow.',
};

const planSchema = z.object({ opponents: z.array(z.string()), games: z.int(), bot: z.string() });
type Plan = z.infer<typeof planSchema>;
const lastPlan = storedValue('gauntlet', planSchema);

/** The list that the latest run was started with. */
const lastTested = storedValue('gauntletList', z.string());

/** The newest tournament lists, one for each leader. */
function firstPlan(): Plan {
  const lists = CURRENT_DECKS_FIRST.filter(({ kind }) => kind === 'tournament');
  const varied = lists.filter((deck) => lists.find(({ leaders }) => leaders[0] === deck.leaders[0]) === deck);
  return {
    opponents: varied.slice(0, 6).map((deck) => keyOf(choiceOf(deck).source)),
    games: 20,
    bot: 'greedy',
  };
}

interface GauntletProps {
  readonly id: string;
  readonly deck: DeckDraft;
  readonly onLeave: (to: 'library' | 'builder' | 'play') => void;
}

export function GauntletScreen({ id, deck, onLeave }: GauntletProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const bots = useSessionState('bots');
  const latest = useSessionState('gauntlet');
  const [library] = useLibrary();
  const [plan, setPlan] = useState(() => lastPlan.read() ?? firstPlan());
  const [isChoosing, setIsChoosing] = useState(false);

  const known = [...(library?.decks.map(libraryChoice) ?? []), ...CURRENT_DECKS_FIRST.map(choiceOf)];
  const opponents = plan.opponents.flatMap((key) => known.find(({ source }) => keyOf(source) === key) ?? []);
  const own = latest?.deck.libraryId === id ? latest : null;
  const isOutdated = !attempt.pending && (lastTested.read() ?? listKey(deck)) !== listKey(deck);
  const isRunning = own?.status === 'running';

  function toggle({ source }: DeckChoice): void {
    const key = keyOf(source);
    const exists = (each: string): boolean => known.some((choice) => keyOf(choice.source) === each);
    setPlan((now) => {
      const others = now.opponents.filter((each) => each !== key && exists(each));
      const wanted = now.opponents.includes(key) ? others : [...others, key];
      return { ...now, opponents: wanted.slice(0, MAX_GAUNTLET_OPPONENTS) };
    });
  }

  async function start(): Promise<void> {
    lastPlan.write(plan);
    const { games, bot } = plan;
    await session.request('startGauntlet', {
      deck: { kind: 'library', id },
      opponents: opponents.map(({ source }) => source),
      games,
      bot,
    });
    lastTested.write(listKey(deck));
  }

  const tools = (
    <>
      <Button icon="edit" onPress={() => onLeave('builder')}>
        Edit
      </Button>
      <Button icon="play" onPress={() => onLeave('play')}>
        Play
      </Button>
    </>
  );

  return (
    <Page title="Gauntlet" back={{ label: 'Decks', go: () => onLeave('library') }} tools={tools}>
      <div className="ui-gauntlet">
        <section className="ui-panel ui-gauntlet-plan" aria-label="What to play">
          <header>
            <Emblem id={deck.leaders[0]} size={44} />
            <h2 className="ui-clip">{deck.name}</h2>
          </header>
          <div className="ui-spread ui-tools">
            <h3 className="ui-label">Against {count(opponents.length, 'deck')}</h3>
            <Button onPress={() => setIsChoosing(true)}>Choose decks</Button>
          </div>
          <ul className="ui-list ui-opponents">
            {opponents.map((opponent) => (
              <li key={keyOf(opponent.source)} className="ui-tools">
                <Emblem id={opponent.deck.leaders[0]} size={28} />
                <span className="ui-clip" title={opponent.deck.name}>
                  {opponent.deck.name}
                </span>
                <Button
                  tone="quiet"
                  icon="close"
                  aria-label={`Leave out ${opponent.deck.name}`}
                  onPress={() => toggle(opponent)}
                />
              </li>
            ))}
          </ul>
          <Segments
            label="Games against each"
            segments={GAMES}
            value={plan.games}
            onChange={(games) => setPlan({ ...plan, games })}
          />
          <Segments
            label="The bot on both sides"
            segments={botSegments(bots).map((segment) => ({ ...segment, hint: PACE[segment.value] }))}
            value={plan.bot}
            onChange={(bot) => setPlan({ ...plan, bot })}
          />
          <Alert>{attempt.problem?.text}</Alert>
          {!own && latest?.status === 'running' && (
            <p className="ui-hint">This will end the test of {latest.deck.name}.</p>
          )}
          <Button
            tone={isRunning ? 'danger' : 'primary'}
            isDisabled={!isRunning && opponents.length === 0}
            isPending={attempt.pending}
            onPress={() => attempt.run(isRunning ? () => session.request('cancelGauntlet', {}) : start)}
          >
            {isRunning ? 'Cancel' : `Play ${(opponents.length * plan.games).toLocaleString('en')} games`}
          </Button>
        </section>
        <section className="ui-panel" aria-label="Results">
          {own && isOutdated && <p className="ui-problem">The deck has changed since this test began.</p>}
          {own ? (
            <Results gauntlet={own} />
          ) : (
            <Empty icon="chart" title="How does it fare?">
              Bots play this deck against those you choose, taking turns to start. You can leave this screen
              while they play.
            </Empty>
          )}
          <p className="ui-hint ui-gauntlet-caveat">
            <Icon name="warning" />
            These are bots’ results. People play differently, above all with decks that need a plan.
          </p>
        </section>
      </div>
      {isChoosing && (
        <SeveralDecks
          title="Choose its opponents"
          chosen={opponents}
          most={MAX_GAUNTLET_OPPONENTS}
          onToggle={toggle}
          onClear={() => setPlan({ ...plan, opponents: [] })}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </Page>
  );
}
