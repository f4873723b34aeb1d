import type { ReactElement } from 'react';
import {
  keywordLabel,
  keywordText,
  rangeText,
  rankName,
  unitCard,
  upgradeCard,
  type UpgradeSide,
} from '../../../games/legion/content/index.ts';
import type { UnitView } from '../../../games/legion/contract/table.ts';
import { capitalised } from '../../../games/legion/contract/wording.ts';
import { useTable } from '../context.ts';
import { colourOf, emblemOf } from '../looks.ts';
import { Glyph, PoolDice } from '../symbols.tsx';
import { badgesOf, Badges } from './badges.tsx';

/** What is printed on the side of an upgrade that is up. */
function facesOf({ card, flipped }: UnitView['upgrades'][number]): UpgradeSide[] {
  const upgrade = upgradeCard(card);
  return upgrade.sides ? [upgrade, upgrade.sides[flipped ? 1 : 0]] : [upgrade];
}

function stateOf({ card, turned, lost }: UnitView['upgrades'][number]): string {
  if (lost) return ' (lost)';
  return turned ? (upgradeCard(card).use === 'expend' ? ' (expended)' : ' (exhausted)') : '';
}

export function standingOf({ figures, minis, order, morale, inMeleeWith }: UnitView): string[] {
  if (figures.length === 0) return ['defeated'];
  const notes = [
    minis.length === 0 && 'in reserve',
    { up: 'has an order', down: 'activated', none: '' }[order],
    morale !== 'steady' && morale,
    inMeleeWith.length > 0 && 'in melee',
  ];
  return notes.filter((note) => !!note) as string[];
}

/** A unit as it now is, with every keyword and token explained. */
export function UnitCard({ unit }: { readonly unit: UnitView }): ReactElement {
  const { table } = useTable();
  const card = unitCard(unit.card);
  const faces = unit.upgrades.filter(({ lost }) => !lost).flatMap(facesOf);
  const weapons = [card, ...faces].flatMap((face) => face.weapons);
  const keywords = new Map(
    [unit, ...weapons, ...faces].flatMap((each) => each.keywords).map((each) => [keywordLabel(each), each]),
  );
  const surges = [card.attackSurge, card.defenseSurge && 'block'].filter(Boolean).join(', ');
  const stats = [
    ['Minis', unit.figures.length],
    ['Wounds', card.wounds],
    unit.vehicle ? ['Resil.', card.resilience ?? '–'] : ['Courage', unit.courage ?? '–'],
    ['Speed', unit.speed],
    ['Defence', capitalised(card.defense)],
  ];
  const badges = badgesOf(table, unit);
  const upgrades = unit.upgrades.map((upgrade) => ({
    name: upgradeCard(upgrade.card).name + stateOf(upgrade),
    text: facesOf(upgrade)
      .flatMap((face) => [...face.keywords.map((keyword) => `${keywordLabel(keyword)}.`), face.text])
      .join(' ')
      .trim(),
  }));
  const plain = upgrades.filter(({ text }) => !text).map(({ name }) => name);
  return (
    <section
      className="lg-card lg-reading lg-unit"
      aria-label={`Card of ${unit.name}`}
      data-side={colourOf(table, unit.seat)}
      tabIndex={0}
    >
      <div className="lg-unit-top">
        <div className="lg-unit-head">
          <Glyph icon={emblemOf(unit.card)} />
          <div>
            <h2>{unit.name}</h2>
            <p className="lg-small">{[rankName(unit.rank), ...standingOf(unit)].join(' · ')}</p>
          </div>
        </div>
        <dl className="lg-stats">
          {stats.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className="lg-small">Surges: {surges || 'none'}</p>
        <ul className="lg-arms" aria-label="Weapons">
          {weapons.map((weapon, index) => (
            <li key={index}>
              <b>{weapon.name}</b>
              <PoolDice pool={weapon.dice} />
              <span className="lg-small">
                {[rangeText(weapon), ...weapon.keywords.map(keywordLabel)].join(' · ')}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <div className="lg-rules">
        {badges.map((badge, index) => (
          <p key={index}>
            <Badges badges={[{ ...badge, count: 1 }]} /> <b>{badge.name}.</b> {badge.meaning}
          </p>
        ))}
        {[...keywords].map(([label, keyword]) => (
          <p key={label}>
            <b>{label}.</b> {keywordText(keyword)}
          </p>
        ))}
        {upgrades.map(
          ({ name, text }, index) =>
            text && (
              <p key={index} className="lg-upgrade">
                <b>{name}.</b> {text}
              </p>
            ),
        )}
        {plain.length > 0 && (
          <p className="lg-upgrade">
            <b>Upgrades:</b> {plain.join(', ')}
          </p>
        )}
      </div>
    </section>
  );
}
