import { useEffect, useState, type ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import type { NewEvent as NewEventRequest } from '../../../../protocol/events.ts';
import { useAttempt, useSession, useSessionState } from '../../../session/context.ts';
import { storedValue } from '../../../session/storage.ts';
import { Button } from '../../../ui/button.tsx';
import { Segments, TextBox } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Page } from '../../../ui/page.tsx';
import type { DeckChoice } from '../../decks/deck-choice.ts';
import { useBack } from '../../navigation.ts';
import { usePlayerName } from '../../player-name.ts';
import { bareBotSegments, count, usualBot } from '../../wording.ts';
import { termsOf, titleOf } from '../wording.ts';
import { FIRST_FORM, formSchema, isLimited, planOf, playersIn, type Form } from './form.ts';
import { LimitedFields, MatchFields, TableFields } from './plan-fields.tsx';
import { SavedEvents } from './saved-events.tsx';
import './start.css';

const lastForm = storedValue('eventForm', formSchema);

const KINDS = [
  { kind: 'sealed', icon: 'pack', label: 'Sealed', detail: 'Open six packs and build' },
  { kind: 'draft', icon: 'swap', label: 'Draft', detail: 'Pick a card, pass the pack' },
  { kind: 'constructed', icon: 'trophy', label: 'Match', detail: 'Best of three, with sideboards' },
  { kind: 'trilogy', icon: 'cards', label: 'Trilogy', detail: 'Three decks, one banned' },
] as const;

const PLACES = [
  { value: false, label: 'Bots' },
  { value: true, label: 'Friends on the LAN' },
];

/** Starts a sealed event, a draft or a match, and lists the earlier ones. */
export function NewEvent(): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const attempt = useAttempt();
  const [form, setForm] = useState<Form>(() => lastForm.read() ?? { ...FIRST_FORM, bot: usualBot(bots) });
  const [botDeck, setBotDeck] = useState<DeckChoice | null>(null);
  const name = usePlayerName(form.lan ? 'Host' : undefined);
  const { kind, lan } = form;
  const bot = bots.includes(form.bot) ? form.bot : usualBot(bots);
  const plan = planOf(form);
  // So that the event's first screen is at hand by the time that the form is filled in.
  useEffect(() => void import('../event-screen.tsx').catch(() => {}), []);

  function change(changes: Partial<Form>): void {
    setForm({ ...form, ...changes });
    attempt.clear();
  }

  async function start(): Promise<void> {
    const other: NewEventRequest['others'][number] = lan
      ? { kind: 'open' }
      : { kind: 'bot', bot, ...(kind === 'constructed' && botDeck && { decks: [botDeck.source] }) };
    lastForm.write(form);
    const others = Array.from({ length: playersIn(form) - 1 }, () => other);
    await session.request('newEvent', { plan, name: name.keep(), others, lan });
  }

  const footer = (
    <>
      {attempt.problem ? (
        <p className="ui-problem ui-footer-note" role="alert">
          {attempt.problem.text}
        </p>
      ) : (
        <p className="ui-dim ui-footer-note">
          {[titleOf(plan), count(playersIn(form), 'player'), ...termsOf(plan)].join(' · ')}
        </p>
      )}
      <Button
        tone="primary"
        icon={lan ? 'host' : 'play'}
        isPending={attempt.pending}
        onPress={() => attempt.run(start)}
      >
        {lan ? 'Open the lobby' : 'Start'}
      </Button>
    </>
  );

  return (
    <Page title="Events" back={useBack()} footer={footer}>
      <div className="ui-new-event">
        <section className="ui-panel" aria-label="New event">
          <RadioGroup
            className="ui-kinds"
            aria-label="Kind of event"
            orientation="horizontal"
            value={kind}
            onChange={(picked) => change({ kind: picked as Form['kind'] })}
          >
            {KINDS.map(({ kind: value, icon, label, detail }) => (
              <Radio key={value} className="ui-kind" value={value}>
                <Icon name={icon} />
                <strong>{label}</strong> <small>{detail}</small>
              </Radio>
            ))}
          </RadioGroup>
          <div className="ui-plan-row">
            <TextBox {...name.field} />
            <Segments
              label="Against"
              segments={PLACES}
              value={lan}
              onChange={(picked) => change({ lan: picked })}
            />
            {lan ? (
              <p className="ui-hint ui-plan-note">
                Friends join with a code, from Holotable or any browser. Bots can take any seat in the lobby.
              </p>
            ) : (
              <Segments
                label="Which bots"
                segments={bareBotSegments(bots)}
                value={bot}
                onChange={(picked) => change({ bot: picked })}
              />
            )}
          </div>
          {isLimited(form) ? (
            <LimitedFields form={form} onChange={change} />
          ) : (
            <MatchFields form={form} onChange={change} botDeck={botDeck} onBotDeck={setBotDeck} />
          )}
          <TableFields form={form} onChange={change} />
        </section>
        <SavedEvents />
      </div>
    </Page>
  );
}
