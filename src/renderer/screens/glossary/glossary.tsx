import { useMemo, useState, type ReactElement } from 'react';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { SearchBox } from '../../ui/search-box.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import type { Entry } from './entry.ts';
import { LEGION_ENTRIES } from './legion-entries.ts';
import { searchAmong } from './search.ts';
import { UNLIMITED_ENTRIES } from './unlimited-entries.ts';
import './glossary.css';

export type GlossaryGame = 'unlimited' | 'legion';

export function EntryCard({ title, meaning, notes = [], rules = [] }: Entry): ReactElement {
  return (
    <article className="ui-glossary-entry" aria-label={title}>
      <header>
        <strong>{title}</strong>
        {rules.length > 0 && <small>{`${rules.length > 1 ? 'rules' : 'rule'} ${rules.join(', ')}`}</small>}
      </header>
      <p>{meaning}</p>
      {notes.map((note) => (
        <p key={note} className="ui-dim">
          {note}
        </p>
      ))}
    </article>
  );
}

function Section({ heading, entries }: { heading: string; entries: readonly Entry[] }): ReactElement {
  return (
    <section>
      <h2 className="ui-label">{heading}</h2>
      <div className="ui-glossary-entries">
        {entries.map((entry) => (
          <EntryCard key={entry.title} {...entry} />
        ))}
      </div>
    </section>
  );
}

interface GlossaryProps {
  readonly game?: GlossaryGame | undefined;
}

export function Glossary({ game: firstGame = 'unlimited' }: GlossaryProps): ReactElement {
  const [game, setGame] = useState(firstGame);
  const [query, setQuery] = useState('');
  const searches = useMemo(
    () => ({ unlimited: searchAmong(UNLIMITED_ENTRIES), legion: searchAmong(LEGION_ENTRIES) }),
    [],
  );
  const found = { unlimited: searches.unlimited(query), legion: searches.legion(query) };
  const entries = found[game];
  const isSearching = found.unlimited !== UNLIMITED_ENTRIES;

  return (
    <div className="ui-glossary">
      <SearchBox label="Search for a word or a rule’s number" value={query} onChange={setQuery} autoFocus />
      <Tabs
        label="Game"
        value={game}
        onChange={setGame}
        tabs={[
          { id: 'unlimited', label: 'Unlimited', tally: found.unlimited.length },
          { id: 'legion', label: 'Legion', tally: found.legion.length },
        ]}
      >
        <p role="status" className={entries.length > 0 ? 'ui-unseen' : 'ui-dim'}>
          {entries.length > 0 ? counted(entries.length, 'term') : `Nothing here matches “${query}”.`}
        </p>
        {isSearching
          ? entries.length > 0 && <Section heading="Best matches first" entries={entries} />
          : [...new Set(entries.map(({ group }) => group))].map((name) => (
              <Section key={name} heading={name} entries={entries.filter(({ group }) => group === name)} />
            ))}
        <p className="ui-hint">
          {game === 'unlimited'
            ? 'These are our own explanations. Numbers are those of version 2.0 of the official rules, or of version 8 where marked v8.'
            : 'These are our own explanations. X is the keyword’s number on the card.'}
        </p>
      </Tabs>
    </div>
  );
}
