import { useState, type ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { AnyDeck } from '../../../games/unlimited/decks/deck.ts';
import { costIn, sampleHand } from '../../../games/unlimited/decks/stats.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';

const DRAWS_A_ROUND = 2;
const LAST_ROUND = 4;

const newDeal = (): { seed: string; round: number } => ({ seed: String(Math.random()), round: 1 });

export function SampleHand({
  deck,
  onClose,
}: {
  readonly deck: AnyDeck;
  readonly onClose: () => void;
}): ReactElement {
  const images = useSessionState('images');
  const [{ seed, round }, setDeal] = useState(newDeal);
  const { hand, rest } = sampleHand(deck, seed);
  const drawn = rest.slice(0, (round - 1) * DRAWS_A_ROUND);

  return (
    <Dialog title="Sample hand" size="large" onClose={onClose}>
      <div className="ui-sample">
        {[...hand, ...drawn].map((id, index) => (
          <CardFace key={index} id={id} width={176} images={images} cost={costIn(deck, cardInfo(id)).cost} />
        ))}
        {rest.slice(drawn.length, (LAST_ROUND - 1) * DRAWS_A_ROUND).map((_, index) => (
          <i key={`to come ${index}`} />
        ))}
      </div>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-dim" role="status">
          {round === 1 ? 'An opening hand' : `The cards seen by round ${round}`}. Costs include aspect
          penalties.
        </p>
        <Button
          isDisabled={round === LAST_ROUND || drawn.length === rest.length}
          onPress={() => setDeal({ seed, round: round + 1 })}
        >
          Draw two
        </Button>
        <Button tone="primary" autoFocus onPress={() => setDeal(newDeal())}>
          Deal again
        </Button>
      </footer>
    </Dialog>
  );
}
