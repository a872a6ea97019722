import type { CatalogEntry, Prerequisite } from './entry.js';
import { trait, type TraitPlay } from './hooks.js';
import * as Status from './statuses.js';

function preventing(name: string, play: TraitPlay, requires?: Prerequisite): CatalogEntry<TraitPlay> {
  return trait({ name, cost: 1, requires, play: () => play });
}

export const PREVENTING_TRAITS: CatalogEntry<TraitPlay>[] = [
  preventing('Clear Body', { prevents: Status.LOWER_DEFENSE }, { abilities: ['Clear Body', 'White Smoke'] }),
  preventing('Immunity', { preventsOngoingFrom: 'Poison' }),
  preventing('Inner Focus', { prevents: Status.FLINCHING }, { abilities: ['Inner Focus'] }),
  preventing('Insomnia', { prevents: Status.SLEEP }),
  preventing('Keen Eye', { prevents: Status.LOWER_ACCURACY }, { abilities: ['Keen Eye'], types: ['Flying'] }),
  preventing('Limber', { prevents: Status.PARALYSIS }),
  preventing('Magma Armor', { prevents: Status.FREEZE }),
  preventing('Oblivious', { prevents: Status.CHARM | Status.TAUNT }),
  preventing('Own Tempo', { prevents: Status.CONFUSION }, { abilities: ['Own Tempo'] }),
  preventing('Sturdy', { prevents: Status.SHOVING }, { abilities: ['Sturdy'], types: ['Steel'] }),
  preventing('Technician', { prevents: Status.DISABLE }),
  preventing('Water Veil', { preventsOngoingFrom: 'Fire' }),
];
