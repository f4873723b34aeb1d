import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { deckProblems, whyUnplayable } from '../../../../games/unlimited/decks/check.ts';
import { pileOf, type DeckDraft } from '../../../../games/unlimited/decks/deck.ts';
import type { Format } from '../../../../games/unlimited/decks/formats.ts';
import { poolProblems } from '../../../../games/unlimited/limited/pool.ts';
import type { OwnView } from '../../../../protocol/events.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { Button } from '../../../ui/button.tsx';
import { Waiting } from '../../../ui/page.tsx';
import { BuilderPage } from '../../builder/builder-page.tsx';
import { withRestOf } from '../../builder/editing.ts';
import { useSteps } from '../../builder/use-work.ts';
import { Workbench } from '../../builder/workbench.tsx';
import { Legality } from '../../decks/legality.tsx';
import { usePools } from '../../decks/use-library.ts';
import { named, stockOf } from '../limited/stock.ts';
import { setOf } from '../wording.ts';
import { MatchClock } from './match-clock.tsx';
import { RivalButton } from './rival-button.tsx';
import { scoutedIn } from './scouting.ts';

interface SideboardingProps {
  readonly event: HeardEvent;
  readonly own: OwnView;
  readonly deck: DeckDraft;
  readonly onEdit: (deck: DeckDraft) => void;
  readonly onDone: (deck: DeckDraft) => void;
  readonly onCancel: () => void;
}

/** The deck builder between two games, with only the deck's own sideboard or pool to draw on. */
export function Sideboarding({
  event,
  own,
  deck,
  onEdit,
  onDone,
  onCancel,
}: SideboardingProps): ReactElement {
  const { plan, rounds, heardAt } = event;
  const match = rounds.at(-1)![own.match!.index]!;
  const pools = usePools()[0]?.pools;
  const set = setOf(plan);
  const pool = set && { set, cards: own.pool };
  const required: Format | null = 'format' in plan.decks ? plan.decks.format : 'limited';
  const [stock] = useState(() =>
    pool
      ? stockOf(pool, plan.edition)
      : pileOf([deck.cards, deck.sideboard].flatMap((pile) => Object.entries(pile))),
  );
  const steps = useSteps({ format: required ?? 'open', deck: withRestOf(stock, deck) });
  const { work, step } = steps;
  const tellEdit = useEffectEvent(onEdit);
  useEffect(() => tellEdit(work.deck), [work.deck]);
  if (!pools) return <Waiting>Loading</Waiting>;

  const problems = pool
    ? poolProblems(work.deck, pool, plan.edition)
    : deckProblems(work.deck, work.format, pools, { brief: true, edition: plan.edition });
  const isBarred = required ? problems.length > 0 : whyUnplayable(work.deck, plan.edition) !== null;

  const rival = scoutedIn(event);
  const actions = (
    <>
      {rival && <RivalButton rival={rival} />}
      <MatchClock match={match} heardAt={heardAt} />
      <Button
        tone="primary"
        icon="check"
        isDisabled={isBarred}
        onPress={() => onDone(named(work.deck, plan))}
      >
        Done
      </Button>
    </>
  );
  return (
    <BuilderPage
      title={match.games.length > 0 ? `Sideboard for game ${match.games.length + 1}` : 'Change your deck'}
      back={{ label: 'Cancel', go: onCancel }}
      steps={steps}
      status="Click a card to bring it in. Take one out in the list."
      actions={actions}
    >
      <Workbench
        work={work}
        step={step}
        pools={pools}
        stock={stock}
        firstFilters={{ onlyLeft: true, noPenalty: pool !== null }}
      >
        <Legality format={work.format} problems={problems} />
        {problems.length > 0 && !isBarred && (
          <p className="ui-hint">This match takes any deck, so it can still be played.</p>
        )}
      </Workbench>
    </BuilderPage>
  );
}
