/** What a Pokémon has only while something else holds: a weather, a terrain, or another Pokémon in play. */
import * as Mark from '../catalog/marks.js';
import { AILMENTS } from '../catalog/statuses.js';
import { ABILITY_ON, INTIMIDATED, ITEM_ON, WIND_ON, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';
import { STRENGTH } from './stats.js';

function press(fighter: Fighter, pressed: boolean): void {
  if (pressed === fighter.withheldWill >= 0) return;
  if (pressed) fighter.will -= fighter.withheldWill = Math.min(fighter.will - 1, (fighter.kit.will + 1) >> 1);
  else {
    fighter.will += fighter.withheldWill;
    fighter.withheldWill = -1;
  }
}

export function takeIn(scene: Scene, fighter: Fighter): void {
  const { parties } = scene;
  const { ability } = fighter.kit;
  const laid = scene.laid[fighter.side];
  const on = ability.when?.(scene, fighter) ?? true;
  let ward = (on ? (ability.ward ?? 0) : 0) | (laid & Mark.MIST ? Mark.STAT_WARD : 0);
  if (laid & Mark.SAFEGUARD || (laid & Mark.MISTY_TERRAIN && scene.isGrounded(fighter))) ward |= AILMENTS;
  let pressed = false;
  for (let i = 0; i < parties.length; i++) {
    const { side, hp, kit } = parties[i].active;
    if (hp === 0) continue;
    if (side === fighter.side) ward |= kit.ability.veil ?? 0;
    else {
      pressed ||= kit.ability.presses === true;
      if (kit.ability.unnerves) ward |= Mark.BERRY_WARD;
    }
  }
  fighter.ward = ward;
  press(fighter, pressed);
  if (fighter.flags & INTIMIDATED && !scene.isInPlay(scene.fighters[fighter.intimidator])) {
    fighter.flags &= ~INTIMIDATED;
    fighter.change(STRENGTH, 0);
  }
  const passives =
    (on && ability.raises ? ABILITY_ON : 0) |
    (fighter.item?.raises ? ITEM_ON : 0) |
    (laid & Mark.TAILWIND ? WIND_ON : 0);
  if (passives === fighter.passives) return;
  fighter.passives = passives;
  fighter.restate();
}
