import { useState, type ReactElement } from 'react';
import { Label, Radio, RadioGroup } from 'react-aria-components';
import { FORMATS } from '../../../../games/unlimited/decks/formats.ts';
import { BOOSTER_SETS, SET_NAMES, type BoosterSet } from '../../../../games/unlimited/limited/contract.ts';
import { MAX_ENTRANTS, MAX_ROUNDS } from '../../../../protocol/events.ts';
import { Button } from '../../../ui/button.tsx';
import { Segments, type Segment } from '../../../ui/fields.tsx';
import { Select } from '../../../ui/select.tsx';
import type { DeckChoice } from '../../decks/deck-choice.ts';
import { DeckGallery } from '../../decks/deck-gallery.tsx';
import { TABLE_FORMATS } from '../../decks/format-field.tsx';
import { EDITIONS, MODES, count } from '../../wording.ts';
import { Booster } from '../cards/booster.tsx';
import { mayShareOneTable, mayUseOldRules, planOf, type Form } from './form.ts';

interface FieldsProps {
  readonly form: Form;
  readonly onChange: (changes: Partial<Form>) => void;
}

const numbers = (from: number, to: number): Segment<number>[] =>
  Array.from({ length: to - from + 1 }, (_, step) => ({ value: from + step, label: String(from + step) }));

const LENGTHS = [
  { value: 1, label: 'One game' },
  { value: 3, label: 'Best of three' },
] as const;

const STEPS = {
  constructed: [
    ['Bring a deck', 'Your own, a built-in one or an imported list.'],
    ['Sideboard', 'Trade cards between games. The loser chooses who starts.'],
    ['Win two games', 'Or lead when the round clock runs out.'],
  ],
  trilogy: [
    ['Bring three decks', 'They share one limit on copies of a card.'],
    ['Ban one of theirs', 'You see each other’s leaders and bases, and nothing more.'],
    ['Win with both others', 'A deck that has won a game retires.'],
  ],
} as const;

export function LimitedFields({ form, onChange }: FieldsProps): ReactElement {
  const { play } = planOf(form);
  const oneTable = mayShareOneTable(form)
    ? [{ value: 'multiplayer', label: 'All at one table' } as const]
    : [];
  return (
    <>
      <RadioGroup
        className="ui-field"
        orientation="horizontal"
        value={form.set}
        onChange={(set) => onChange({ set: set as BoosterSet })}
      >
        <Label className="ui-label">Set</Label>
        <div className="ui-sets">
          {BOOSTER_SETS.map((set) => (
            <Radio key={set} className="ui-set" value={set} aria-label={SET_NAMES[set]}>
              <Booster set={set} />
            </Radio>
          ))}
        </div>
      </RadioGroup>
      <div className="ui-plan-row">
        <Segments
          label="Players"
          segments={numbers(2, MAX_ENTRANTS)}
          value={form.players}
          onChange={(players) => onChange({ players })}
        />
        <Segments<Form['rounds']>
          label="Swiss rounds"
          segments={[...numbers(1, MAX_ROUNDS), ...oneTable]}
          value={play.kind === 'swiss' ? play.rounds : play.kind}
          isDisabled={form.players === 2}
          onChange={(rounds) => onChange({ rounds })}
        />
        <Segments
          label="Each match"
          segments={LENGTHS}
          value={play.kind === 'swiss' ? play.bestOf : 1}
          isDisabled={play.kind !== 'swiss'}
          onChange={(bestOf) => onChange({ bestOf })}
        />
      </div>
    </>
  );
}

interface MatchFieldsProps extends FieldsProps {
  /** Null leaves it to chance. */
  readonly botDeck: DeckChoice | null;
  readonly onBotDeck: (deck: DeckChoice | null) => void;
}

export function MatchFields({ form, onChange, botDeck, onBotDeck }: MatchFieldsProps): ReactElement {
  const [isChoosing, setIsChoosing] = useState(false);
  const { kind, format, lan } = form;

  function pick(deck: DeckChoice): void {
    setIsChoosing(false);
    onBotDeck(deck);
  }

  return (
    <>
      <ol className="ui-list ui-steps">
        {STEPS[kind === 'trilogy' ? kind : 'constructed'].map(([step, detail]) => (
          <li key={step}>
            <strong>{step}</strong>
            <p className="ui-hint">{detail}</p>
          </li>
        ))}
      </ol>
      <div className="ui-plan-row" data-even>
        <Select
          label="Format"
          options={TABLE_FORMATS.filter(({ value }) => value === null || FORMATS[value].leaders === 1)}
          value={format}
          onChange={(picked) => onChange({ format: picked })}
        />
        {kind === 'constructed' && !lan && (
          <div className="ui-field ui-rival-deck" role="group" aria-label="The bot’s deck">
            <span className="ui-label">The bot’s deck</span>
            <div className="ui-spread">
              <strong className="ui-clip">{botDeck?.deck.name ?? 'A random built-in deck'}</strong>
              {botDeck && <Button onPress={() => onBotDeck(null)}>Random</Button>}
              <Button onPress={() => setIsChoosing(true)}>Choose</Button>
            </div>
          </div>
        )}
      </div>
      {isChoosing && (
        <DeckGallery
          onlyOneLeader
          current={botDeck?.source}
          format={format}
          onPick={pick}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </>
  );
}

interface TimeProps {
  readonly label: string;
  readonly unit: string;
  readonly amounts: readonly number[];
  readonly value: number | null;
  readonly onChange: (value: number | null) => void;
}

function TimeField({ label, unit, amounts, value, onChange }: TimeProps): ReactElement {
  const options = [
    { value: null, label: 'None' },
    ...amounts.map((amount) => ({ value: amount, label: count(amount, unit) })),
  ];
  return <Select label={label} options={options} value={value} onChange={onChange} />;
}

export function TableFields({ form, onChange }: FieldsProps): ReactElement {
  return (
    <div className="ui-plan-row" data-even>
      {form.kind === 'draft' && (
        <TimeField
          label="Pick timer"
          unit="second"
          amounts={[15, 30, 45, 60, 90]}
          value={form.pickSeconds}
          onChange={(pickSeconds) => onChange({ pickSeconds })}
        />
      )}
      <TimeField
        label="Round clock"
        unit="minute"
        amounts={[15, 25, 35, 55, 75, 90]}
        value={form.roundMinutes}
        onChange={(roundMinutes) => onChange({ roundMinutes })}
      />
      <Select
        label="Rules"
        options={EDITIONS}
        value={planOf(form).edition}
        isDisabled={!mayUseOldRules(form)}
        onChange={(edition) => onChange({ edition })}
      />
      <Select
        label="Mode"
        options={MODES}
        value={form.tournament || form.lan}
        isDisabled={form.lan}
        onChange={(tournament) => onChange({ tournament })}
      />
    </div>
  );
}
