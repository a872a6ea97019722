/** Telling whether a move's `Effect` in the data says more than its numbers can. */

/** The words in which chances, statuses, changes to stats, weather and the usual features are told. */
const PLAIN = new Set(
  `a accuracy action actions activated affected after all ally and apply area attack badly based block blocks burn by
  chance charge condition confuse confusion critical damage deal dealing dealt defense dexterity dice die double down
  each end equal every fail fist flinch foe foes for freeze hail half have high hp in increase increases inflict inflicts
  is its lasts lethal low lower move must never next of on one paralyze poison priority put rain rampage random range
  ranged recharge recoil reduce restore restores roll round rounded rounds sandstorm sleep sound sp special strength
  successful successive sunny target targets the those to user users weather against at`.split(/\s+/),
);

export function saysMore(effect: string): boolean {
  const text = effect.toLowerCase().replace(/['’]s?|if successful/g, '');
  return (text.match(/[a-z]+/g) ?? []).some((word) => !PLAIN.has(word));
}
