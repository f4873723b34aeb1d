import { useState, type ReactElement } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import type { BoosterSet } from '../../../../games/unlimited/limited/contract.ts';
import { rarityIn } from '../../../../games/unlimited/limited/sets.ts';
import type { LoggedPick } from '../../../../protocol/events.ts';
import { downloadText } from '../../../session/download.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { CardCloseUp } from '../../decks/card-close-up.tsx';
import { tintOf } from '../../decks/card-words.ts';
import { CardSpread } from '../cards/card-spread.tsx';
import { packName, pickLogText } from './pick-log-text.ts';
import '../../decks/decks.css';
import './draft.css';

interface LogProps {
  readonly set: BoosterSet;
  readonly picks: readonly LoggedPick[];
}

export function PickLogButton(props: LogProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon="saves" onPress={() => setIsOpen(true)}>
        Pick log
      </Button>
      {isOpen && (
        <Dialog title="Pick log" size="large" onClose={() => setIsOpen(false)}>
          <PickLog {...props} />
        </Dialog>
      )}
    </>
  );
}

/** Each pick beside the pack that it was taken from. */
function PickLog({ set, picks }: LogProps): ReactElement {
  const [at, setAt] = useState(0);
  const [read, setRead] = useState<CardId | null>(null);
  const { card, from } = picks[at]!;
  const packs = [...new Set(picks.map(({ pack }) => pack))];

  function turnTo(index: number): void {
    setAt(index);
    setRead(null);
  }

  return (
    <div className="ui-pick-log">
      <div className="ui-stack">
        <ListBox
          aria-label="Your picks"
          autoFocus
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[String(at)]}
          onSelectionChange={([key]) => turnTo(Number(key))}
        >
          {packs.map((pack) => (
            <ListBoxSection key={pack} id={packName(pack)}>
              <Header className="ui-label">{packName(pack)}</Header>
              {picks.map((logged, index) => {
                const taken = cardInfo(logged.card);
                return (
                  logged.pack === pack && (
                    <ListBoxItem
                      key={index}
                      id={String(index)}
                      className="ui-deck-row"
                      textValue={taken.name}
                      style={tintOf(taken)}
                    >
                      <b>{logged.pick}</b> <span className="ui-clip">{taken.name}</span>
                      {logged.by && <i>{logged.by}</i>}
                    </ListBoxItem>
                  )
                );
              })}
            </ListBoxSection>
          ))}
        </ListBox>
        <Button icon="download" onPress={() => downloadText(`${set} draft picks.txt`, pickLogText(picks))}>
          Save as text
        </Button>
      </div>
      <CardSpread
        key={at}
        label="The pack at that pick"
        cards={from.map((id, place) => ({
          id,
          rarity: rarityIn(set, id),
          isTaken: place === from.indexOf(card),
        }))}
        onRead={setRead}
      />
      <CardCloseUp card={cardInfo(read ?? card)} />
    </div>
  );
}
