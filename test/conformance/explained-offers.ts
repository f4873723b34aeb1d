/** A way in which the recorded candidates differ from those that the rules give. */
export interface ExplainedOffers {
  readonly why: string;
  /** The card that the step plays, attacks with or uses, or else the kind of its action. */
  readonly actions: readonly string[];
}

const kind = (why: string, actions: string): ExplainedOffers => ({
  why,
  actions: actions.trim().split(/\s+/),
});

export const EXPLAINED_OFFERS: readonly ExplainedOffers[] = [
  kind(
    'The same refusal, at another question: the source takes a first pick and lets the player decline the second.',
    `brothers carson-teva#theres-something-going-on chimaera#a-frightening-reality cinta-kaz#the-struggle-comes-first
     colonel-yularen#this-is-why-we-plan ezra-bridger#the-force-is-all-i-need fang-fighter-squadron fleet-lieutenant
     headhunting leia-organa#alliance-general leia-organa#vigilant-for-danger migs-mayfeld#how-about-a-toast
     mon-mothma#clinging-to-hope padme-amidala#follow-my-lead power-failure shuttle-st149#under-krennics-authority
     snowtrooper-lieutenant survivors-gauntlet takedown target-tagger yellow-aces-bomber`,
  ),
  kind(
    'The source picks before costs are paid and earlier sentences resolve, so it offers what then cannot be used.',
    `agent-kallus#reconsider-your-allegiance anakin-skywalker#what-it-takes-to-win clone from-a-certain-point-of-view
     frontline-shuttle full-of-surprises kanan-jarrus#help-us-survive lando-calrissian#buying-time mechanize
     palpatines-return restore-freedom soresu-stance steadfast-senator three-lessons`,
  ),
  kind(
    'The text allows a pick that comes to nothing, or that has just become possible. The source hides it.',
    `focus-fire guerilla-soldier i-have-the-high-ground jabba-the-hutt#his-high-exaltedness kaadu
     kelleran-beq#the-sabered-hand mayors-majordomo#no-problem-groveling old-daka#oldest-and-wisest spark-of-hope
     take-captive triple-dark-raid`,
  ),
  kind(
    'The source offers bases, leaders or upgrades where the text asks for a unit, or only enemies where it asks for any.',
    'common-cause face-off lightspeed-assault sabine-wren#you-can-count-on-me',
  ),
  kind(
    'Another line of play reaches the same position, so our question is not the recorded one.',
    `close-the-shield-gate endless-legions equalize evidence-of-the-crime rhydonium-detonation
     the-marauder#shuttling-the-bad-batch`,
  ),
  kind(
    'Chirrut Îmwe, out of HP, can be picked as the action phase ends. His ruling defeats him when regroup starts.',
    'pass',
  ),
];

export const explanationOf = (action: string): string | undefined =>
  EXPLAINED_OFFERS.find(({ actions }) => actions.includes(action))?.why;
