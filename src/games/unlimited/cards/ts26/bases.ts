// prettier-ignore
import {
  a, aUnit, atOnce, base, count, deal, defeat, epicAction, exactly, followedBy, friendly, giveExperience,
  inHand, isLeader, isUnit, later, may, per, play, regroupStarts, resource, resources, them, timesOver,
  units, upTo, worded,
} from '../../abilities/index.ts';

export default [
  base(
    {
      name: "Dooku's Palace",
      hp: 27,
      aspects: ['command'],
      traits: ['Serenno'],
      rarity: 'rare',
      codes: 'TS26_010',
      officialId: '4631699773',
    },
    epicAction(play(a(inHand(isUnit)), { discount: per(1, units(friendly, isLeader)) })),
  ),
  base(
    {
      name: "Executioner's Arena",
      hp: 27,
      aspects: ['aggression'],
      traits: ['Geonosis'],
      rarity: 'rare',
      codes: 'TS26_011',
      officialId: '1546304694',
    },
    epicAction(atOnce(timesOver(per(1, units(friendly, isLeader)), may(deal(2, aUnit()))))),
  ),
  base(
    {
      name: 'First Battle Memorial',
      hp: 27,
      aspects: ['vigilance'],
      traits: ['Coruscant'],
      rarity: 'rare',
      codes: 'TS26_009',
      officialId: '1352374398',
    },
    epicAction(timesOver(per(1, units(friendly, isLeader)), giveExperience(aUnit()))),
  ),
  base(
    {
      name: 'Sundari Palace',
      hp: 27,
      aspects: ['cunning'],
      traits: ['Mandalore'],
      rarity: 'rare',
      codes: 'TS26_012',
      officialId: '0344986336',
    },
    epicAction(
      followedBy(
        resource(
          worded(
            'up to 1 card from your hand for each friendly leader unit',
            upTo(count(units(friendly, isLeader)), inHand()),
          ),
          'ready',
        ),
        later(
          regroupStarts,
          defeat(worded('that many friendly resources', exactly(count(them), resources(friendly)))),
        ),
      ),
    ),
  ),
];
