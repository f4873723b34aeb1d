import { useState, type ReactElement } from 'react';
import { EMPTY_DECK } from '../../../../games/unlimited/decks/deck.ts';
import type { BoosterSet } from '../../../../games/unlimited/limited/contract.ts';
import { poolProblems } from '../../../../games/unlimited/limited/pool.ts';
import type { EventView, OwnView } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { BuilderPage } from '../../builder/builder-page.tsx';
import { withRestOf } from '../../builder/editing.ts';
import { useAutosave, useSteps } from '../../builder/use-work.ts';
import { Workbench } from '../../builder/workbench.tsx';
import { Legality } from '../../decks/legality.tsx';
import { PeopleButton } from '../people.tsx';
import { useLeavingEvent } from '../use-leaving-event.ts';
import { kindOf } from '../wording.ts';
import { PickLogButton } from './pick-log.tsx';
import { named, stockOf } from './stock.ts';

interface PoolBuilderProps {
  readonly event: EventView;
  readonly own: OwnView;
  readonly set: BoosterSet;
}

/** The deck builder, with only what the player has opened or drafted. */
export function PoolBuilder({ event, own, set }: PoolBuilderProps): ReactElement {
  const session = useSession();
  const leaving = useLeavingEvent(event);
  const { eventId, plan } = event;
  const pool = { set, cards: own.pool };
  const [stock] = useState(() => stockOf(pool, plan.edition));
  const steps = useSteps({ format: 'limited', deck: withRestOf(stock, own.unfinished ?? EMPTY_DECK) });
  const { work, step } = steps;
  const saving = useAutosave(own.unfinished ? eventId : undefined, work, async ({ deck }) => {
    await session.request('keepBuilding', { deck });
    return { id: eventId };
  });
  // A suggested deck starts the browser afresh, on the cards that suit its leader and base.
  const [suggestions, setSuggestions] = useState(0);
  const problems = poolProblems(work.deck, pool, plan.edition);

  async function suggest(): Promise<void> {
    const answer = await session.send('suggestDeck', {});
    if (!answer) return;
    step((now) => ({ ...now, deck: withRestOf(stock, answer.deck) }));
    setSuggestions((before) => before + 1);
  }

  async function register(): Promise<void> {
    await saving.saver.flush();
    await session.send('registerDecks', { decks: [{ kind: 'list', deck: named(work.deck, plan) }] });
  }

  const actions = (
    <>
      {event.lan && <PeopleButton event={event} />}
      {own.picks.length > 0 && <PickLogButton set={set} picks={own.picks} />}
      <Button icon="spark" onPress={() => void suggest()}>
        Suggest a deck
      </Button>
      <Button tone="primary" icon="play" isDisabled={problems.length > 0} onPress={() => void register()}>
        Play this deck
      </Button>
    </>
  );
  return (
    <BuilderPage
      title={`Build your ${kindOf(plan).toLowerCase()} deck`}
      back={{ label: leaving.label, go: () => void saving.saver.flush().then(leaving.start) }}
      steps={steps}
      status={saving}
      actions={actions}
    >
      <Workbench key={suggestions} work={work} step={step} stock={stock}>
        <Legality format="limited" problems={problems} />
      </Workbench>
      {leaving.question}
    </BuilderPage>
  );
}
