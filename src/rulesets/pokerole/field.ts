import { z } from 'zod';
import { rule, whole } from '../shared/rule.js';
import { Climate, TERRAIN_NAMES, WEATHER_NAMES, type WeatherName } from './catalog/weathers.js';
import { named } from './sheet/named.js';

export const fieldSchema = z.strictObject({
  weather: rule<WeatherName | 'none'>(
    named(
      'weather',
      ['none', ...WEATHER_NAMES],
      [
        ['Sun', 'Sunny'],
        ['Clear', 'none'],
      ],
    ),
    'none',
    `It lasts the whole battle: ${WEATHER_NAMES.join(', ')}.`,
  ),
  terrain: rule<WeatherName | 'none'>(
    named('terrain', ['none', ...TERRAIN_NAMES]),
    'none',
    `In force beside the weather: ${TERRAIN_NAMES.join(', ')}.`,
  ),
  cover: whole(0, 'The defense against ranged moves, 1 or 2, from the cover that a trainer can find here.', 0, 2),
  trainerActions: rule(
    z.boolean(),
    false,
    'Trainers may enter the fray or run away without being told to in "always".',
  ),
});

export type Field = z.output<typeof fieldSchema>;

export const climateOf = ({ weather, terrain }: Field): Climate =>
  new Climate([...new Set([weather, terrain])].filter((name) => name !== 'none'));
