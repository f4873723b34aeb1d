import { useState, type ReactElement, type ReactNode } from 'react';
import { MenuTrigger, Popover } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { leadersOf } from '../../../games/unlimited/content/position-cards.ts';
import type { Position, PositionSide } from '../../../games/unlimited/contract/position.ts';
import { seatName } from '../../../games/unlimited/contract/wording.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { useBench } from './bench.ts';
import { Count, Tick } from './controls.tsx';
import { FILLER, remove, withCount } from './edits.ts';
import { PlaceMenu } from './place-menu.tsx';
import { COUNTER_NAMES, TOKEN_UPGRADES, cardAt, holderAt, isArena, unitAt, type Place } from './places.ts';

interface SettingsProps {
  readonly place: Place;
}

const sideIn = ({ seats }: Position, { seat }: Place): PositionSide => seats[seat]!;
const nextSeat = ({ seats }: Position, { seat }: Place): number => (seat + 1) % seats.length;

function PlayerSettings({ place }: SettingsProps): ReactElement {
  const { position } = useBench();
  const { seat } = place;
  const { resources = [], deck = [], credits, force } = sideIn(position, place);
  const { active, initiative, passed } = position;
  const seatIf = (isOn: boolean): number => (isOn ? seat : nextSeat(position, place));
  return (
    <>
      <Count
        label="Resources"
        value={resources.length}
        set={(draft, count) =>
          (sideIn(draft, place).resources = withCount(
            resources,
            () => true,
            count,
            () => ({ card: FILLER }),
          ))
        }
      />
      <Count
        label="Of those, exhausted"
        value={resources.filter(({ exhausted }) => exhausted).length}
        set={(draft, count) =>
          sideIn(draft, place).resources?.forEach((each, index) => (each.exhausted = index < count))
        }
      />
      <Count
        label="Cards in the deck"
        value={deck.length}
        set={(draft, count) =>
          (sideIn(draft, place).deck = withCount(
            deck,
            () => true,
            count,
            () => FILLER,
          ))
        }
      />
      <Count label="Credits" value={credits} set={(draft, count) => (sideIn(draft, place).credits = count)} />
      <Tick label="Has the Force" value={force} set={(draft, isOn) => (sideIn(draft, place).force = isOn)} />
      <Tick label="Is to act" value={active === seat} set={(draft, isOn) => (draft.active = seatIf(isOn))} />
      <Tick
        label="Has the initiative"
        value={initiative.holder === seat}
        set={(draft, isOn) => (draft.initiative = { holder: seatIf(isOn) })}
      />
      <Tick
        label="Took it this round, and acts no more"
        value={initiative.holder === seat && initiative.taken}
        set={(draft, taken) => Object.assign(draft, { initiative: { holder: seat, taken }, passed: false })}
      />
      {active !== seat && !initiative.taken && (
        <Tick label="Has just passed" value={passed} set={(draft, isOn) => (draft.passed = isOn)} />
      )}
    </>
  );
}

function Damage({ place }: SettingsProps): ReactElement {
  const { position } = useBench();
  return (
    <Count
      label="Damage"
      value={holderAt(position, place)!.damage}
      set={(draft, count) => (holderAt(draft, place)!.damage = count)}
    />
  );
}

function UnitSettings({ place }: SettingsProps): ReactElement {
  const { position } = useBench();
  const { card, upgrades = [], exhausted, owner = place.seat } = unitAt(position, place)!;
  const other = owner === place.seat ? nextSeat(position, place) : owner;
  return (
    <>
      <Damage place={place} />
      {TOKEN_UPGRADES.map((token) => {
        const isIt = (upgrade: { card: string }): boolean => upgrade.card === token;
        return (
          <Count
            key={token}
            label={COUNTER_NAMES[token]}
            value={upgrades.filter(isIt).length}
            set={(draft, count) =>
              (unitAt(draft, place)!.upgrades = withCount(upgrades, isIt, count, () => ({ card: token })))
            }
          />
        );
      })}
      <Tick
        label="Exhausted"
        value={exhausted}
        set={(draft, isOn) => (unitAt(draft, place)!.exhausted = isOn)}
      />
      {cardInfo(card).type !== 'leader' && (
        <Tick
          label={`Stolen from ${seatName(other)}`}
          value={owner !== place.seat}
          set={(draft, isOn) => (unitAt(draft, place)!.owner = isOn ? other : undefined)}
        />
      )}
    </>
  );
}

function UpgradeSettings({ place }: SettingsProps): ReactNode {
  const { position } = useBench();
  const upgradeIn = (draft: Position): { card: string; controller?: number | undefined } =>
    unitAt(draft, place)!.upgrades![place.partIndex!]!;
  const { card, controller = place.seat } = upgradeIn(position);
  const other = controller === place.seat ? nextSeat(position, place) : controller;
  return (
    cardInfo(card).type !== 'leader' && (
      <Tick
        label={`Played by ${seatName(other)}`}
        value={controller !== place.seat}
        set={(draft, isOn) => (upgradeIn(draft).controller = isOn ? other : undefined)}
      />
    )
  );
}

function BaseSettings({ place }: SettingsProps): ReactElement {
  const { card, epicUsed, uses } = sideIn(useBench().position, place).base;
  const text = cardInfo(card).lines.join(' ');
  return (
    <>
      <Damage place={place} />
      {text.includes('Epic Action') && (
        <Tick
          label="Epic Action used"
          value={epicUsed}
          set={(draft, isOn) => (sideIn(draft, place).base.epicUsed = isOn)}
        />
      )}
      {/\btimes\b.*\bgame\b/.test(text) && (
        <Count
          label="Uses so far"
          value={uses}
          set={(draft, count) => (sideIn(draft, place).base.uses = count)}
        />
      )}
    </>
  );
}

function LeaderSettings({ place }: SettingsProps): ReactElement {
  const leaderIn = (draft: Position): PositionSide['leader'] =>
    leadersOf(sideIn(draft, place))[place.index ?? 0]!;
  const { card, deployed, exhausted, epicUsed, flipped } = leaderIn(useBench().position);
  if (deployed) return <p className="ui-dim">It is deployed. Its damage and tokens are set in its arena.</p>;
  return (
    <>
      <Tick label="Exhausted" value={exhausted} set={(draft, isOn) => (leaderIn(draft).exhausted = isOn)} />
      {cardInfo(card).otherFace ? (
        <Tick label="Other side up" value={flipped} set={(draft, isOn) => (leaderIn(draft).flipped = isOn)} />
      ) : (
        <Tick
          label="Epic Action used"
          value={epicUsed}
          set={(draft, isOn) => (leaderIn(draft).epicUsed = isOn)}
        />
      )}
    </>
  );
}

function PileSettings({ place }: SettingsProps): ReactNode {
  const { position } = useBench();
  const { seat, zone, index = 0 } = place;
  if (zone !== 'resources' && zone !== 'deck') return null;
  return (
    <>
      {zone === 'resources' ? (
        <Tick
          label="This one is exhausted"
          value={sideIn(position, place).resources![index]!.exhausted}
          set={(draft, isOn) => (sideIn(draft, place).resources![index]!.exhausted = isOn)}
        />
      ) : (
        <p>It is card {index + 1} from the top. A card put in a deck goes on top.</p>
      )}
      <p className="ui-dim">To set how many there are, press {seatName(seat)} on the board.</p>
    </>
  );
}

function Settings({ place }: SettingsProps): ReactNode {
  const { zone, part } = place;
  if (part) return part === 'upgrades' && <UpgradeSettings place={place} />;
  if (zone === 'player') return <PlayerSettings place={place} />;
  if (zone === 'base') return <BaseSettings place={place} />;
  if (zone === 'leader') return <LeaderSettings place={place} />;
  return isArena(zone) ? <UnitSettings place={place} /> : <PileSettings place={place} />;
}

/** All that can be set of one card or player. */
export function Details({ place, onClose }: SettingsProps & { readonly onClose: () => void }): ReactElement {
  const { position, change } = useBench();
  const images = useSessionState('images');
  const [isMoving, setIsMoving] = useState(false);
  const card = cardAt(position, place);
  const name = card ? cardInfo(card).name : seatName(place.seat);
  const isFixed = !place.part && ['base', 'leader', 'player'].includes(place.zone);
  const canMove = place.zone === 'leader' ? !!card && cardInfo(card).hp !== null : !isFixed;
  return (
    <Dialog title={name} size={card ? 'medium' : 'small'} onClose={onClose}>
      <div className="ui-sandbox-details">
        {card && <CardFace id={card} width={220} images={images} deployed={isArena(place.zone)} />}
        <div>
          <Settings place={place} />
        </div>
      </div>
      <footer className="ui-actions">
        {!isFixed && (
          <Button
            tone="quiet"
            icon="trash"
            onPress={() => {
              onClose();
              change(remove(place), `${name} is removed.`);
            }}
          >
            Remove
          </Button>
        )}
        {canMove && (
          <MenuTrigger isOpen={isMoving} onOpenChange={setIsMoving}>
            <Button icon="swap">{place.zone === 'leader' ? 'Deploy to' : 'Move to'}</Button>
            <Popover className="ui-popover">
              {isMoving && <PlaceMenu thing={{ from: place }} onDone={onClose} />}
            </Popover>
          </MenuTrigger>
        )}
        <Button tone="primary" onPress={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
