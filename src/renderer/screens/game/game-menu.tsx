import { Suspense, lazy, useState, type ReactElement } from 'react';
import { isLesson } from '../../../protocol/practice.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isOut } from './eliminated.tsx';
import { MenuFrame } from './menu-frame.tsx';

const DeckView = lazy(async () => ({ default: (await import('../decks/deck-view.tsx')).DeckView }));

interface MenuProps {
  readonly table: TableUpdate;
  readonly onGlossary: () => void;
  readonly onClose: () => void;
}

function costOfConceding({ scene: { table } }: TableUpdate, name: string | undefined): string {
  if (table.seats.filter(({ eliminated }) => !eliminated).length <= 2)
    return `The game ends at once, as a loss for ${name}.`;
  return `${name} is eliminated, for good. The others play ${table.counters ? 'to the end of this phase' : 'on'}.`;
}

export function GameMenu({ table, onGlossary, onClose }: MenuProps): ReactElement {
  const [listOf, setListOf] = useState<number | null>(null);
  const { seat, players } = table;
  const isKept = !isLesson(table.origin);
  const playing = seat !== null && table.scene.table.outcome === null;
  const conceding = playing && isKept && !isOut(table) ? costOfConceding(table, players[seat]?.name) : null;
  const listOwners = seat === null ? [] : [...(table.lists ?? []).keys()].filter((owner) => owner !== seat);
  const rivalList = listOf === null ? undefined : table.lists?.[listOf];

  if (rivalList) {
    return (
      <Dialog title={rivalList.name} onClose={onClose}>
        <Suspense>
          <DeckView deck={rivalList} />
        </Suspense>
      </Dialog>
    );
  }
  return (
    <MenuFrame table={table} playing={playing} isKept={isKept} conceding={conceding} onClose={onClose}>
      {listOwners.map((owner) => (
        <Button key={owner} onPress={() => setListOf(owner)}>
          {players.length > 2 ? players[owner]?.name : 'Opponent'}’s deck list
        </Button>
      ))}
      <Button onPress={() => onGlossary()}>Glossary</Button>
    </MenuFrame>
  );
}
