import { flinchWorth, shoveWorth } from '../tactics/status-worth.js';
import type { CatalogEntry, RuleNumber } from './entry.js';
import { effect, type EffectPlay } from './hooks.js';
import * as Status from './statuses.js';

/** An effect that inflicts the status of the same name. The scene applies the status, with these numbers. */
function inflicting(name: string, cost: number, numbers?: Record<string, RuleNumber>): CatalogEntry<EffectPlay> {
  return effect({ name, cost, numbers, play: () => ({ status: Status.statusNamed(name) }) });
}

function shoving(name: string, shove: number, excludes: string): CatalogEntry<EffectPlay> {
  return effect({ name, cost: { first: 1, step: 1 }, excludes, play: () => ({ shove, hitWorth: shoveWorth }) });
}

const flinching = effect({
  name: 'Flinching',
  cost: 2,
  numbers: { initiative: [4, 'Initiative that the target loses.'] },
  play: ({ initiative }) => ({
    onHit: (_user, target, scene) => scene.flinch(target, initiative),
    hitWorth: (valuer, _user, target, _move, _damage, stands) => stands * flinchWorth(valuer, target, initiative),
  }),
});

export const EFFECTS: CatalogEntry<EffectPlay>[] = [
  inflicting('Charm', 2, { penalty: [2, 'Accuracy lost against the charmer.'] }),
  inflicting('Confusion', 3, { die: [2, 'Sides of the die on whose 1 an attack turns on its user.'] }),
  inflicting('Disable', 2),
  flinching,
  inflicting('Freeze', 2, { initiative: [1, 'The most initiative that a frozen Pokémon has.'] }),
  inflicting('Lower Accuracy', 2, { penalty: [1, 'Taken off all accuracy rolls.'] }),
  inflicting('Lower Defense', 2, { penalty: [1, 'Taken off all defense rolls.'] }),
  inflicting('Ongoing Damage', 4, { share: [0.5, "The share of the hit's damage that each failed save costs.", 1] }),
  inflicting('Paralysis', 2),
  shoving('Push', 1, 'pull'),
  shoving('Pull', -1, 'push'),
  inflicting('Sleep', 4),
  inflicting('Taunt', 2, { penalty: [2, 'Accuracy lost against anyone but the taunter.'] }),
];
