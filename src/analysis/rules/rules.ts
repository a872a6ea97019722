/** What a ruleset lets a scenario change, read from its schemas. */
import { globalRegistry, type core } from 'zod';
import { loadRuleset, RULESET_IDS } from '../../rulesets/registry.js';
import type { Coverage, RuleMeta, Ruleset } from '../../sim/ruleset.js';
import { listMetrics } from '../metrics.js';
import { VERSION } from '../version.js';

export interface RuleListing {
  /** As `--set` takes it: `rules.costs.leech`. */
  path: string;
  /** Null where leaving it out has a meaning of its own. */
  default: unknown;
  meaning: string;
  /** Every value that it can take, where they are a short list. */
  choices?: unknown[];
  /** Not empty for a ruling that is likely to move the rankings. */
  otherReadings: { value: unknown; meaning: string }[];
}

export interface CoverageListing extends Coverage {
  covered: number;
}

interface Heading {
  format: 1;
  /** Of evenmatch. */
  version: string;
  command: 'rules';
}

/** What `rules` returns for a ruleset. */
export interface RulesResults extends Heading {
  ruleset: string;
  title: string;
  credit: string;
  rules: RuleListing[];
  field: RuleListing[];
  metrics: { name: string; meaning: string }[];
  /** Under the default rules. Empty for a ruleset that does not say. */
  coverage: CoverageListing[];
}

/** What `rules` returns when no ruleset is named. */
export interface RulesetList extends Heading {
  rulesets: { id: string; title: string; credit: string }[];
}

const HEADING: Heading = { format: 1, version: VERSION, command: 'rules' };

/** A schema and those that it wraps, such as the number inside a default, outermost first. */
function layersOf(schema: core.$ZodType): core.$ZodTypes[] {
  const outer = schema as core.$ZodTypes;
  const { def } = outer._zod;
  if (def.type === 'pipe') return [outer, ...layersOf(def.in), ...layersOf(def.out)];
  return 'innerType' in def ? [outer, ...layersOf(def.innerType)] : [outer];
}

function listValues(schema: core.$ZodType, path: string, value: unknown): RuleListing[] {
  const layers = layersOf(schema);
  const defs = layers.map((layer) => layer._zod.def);
  const meta: Partial<RuleMeta> = Object.assign({}, ...layers.map((layer) => globalRegistry.get(layer)).reverse());
  const shape = defs.find((def) => def.type === 'object')?.shape ?? {};
  const parts = Object.entries(shape).flatMap(([key, inner]) =>
    listValues(inner, `${path}.${key}`, (value as Record<string, unknown> | null | undefined)?.[key]),
  );
  // A block whose keys are not described one by one, such as a rising price, is a single value.
  if (!path.includes('.') || parts.some((part) => part.meaning !== '')) return parts;
  const choices = defs.find((def) => def.type === 'enum')?.entries;
  return [
    {
      path,
      default: value ?? null,
      meaning: meta.description ?? '',
      ...(choices ? { choices: Object.values(choices) } : {}),
      otherReadings: meta.otherReadings ?? [],
    },
  ];
}

export const listSettings = (ruleset: Ruleset, key: 'rules' | 'field'): RuleListing[] =>
  listValues(ruleset[key], key, ruleset[key].parse({}));

export function listRules(ruleset: Ruleset): RulesResults {
  return {
    ...HEADING,
    ruleset: ruleset.id,
    title: ruleset.title,
    credit: ruleset.credit,
    rules: listSettings(ruleset, 'rules'),
    field: listSettings(ruleset, 'field'),
    metrics: listMetrics(ruleset.engine, ruleset.words),
    coverage: (ruleset.coverage?.(ruleset.rules.parse({})) ?? []).map(({ kind, total, unsupported }) => ({
      kind,
      total,
      covered: total - unsupported.length,
      unsupported: unsupported.toSorted((a, b) => a.name.localeCompare(b.name, 'en')),
    })),
  };
}

export async function listRulesets(): Promise<RulesetList> {
  const rulesets = await Promise.all(RULESET_IDS.map((id) => loadRuleset(id)));
  return { ...HEADING, rulesets: rulesets.map(({ id, title, credit }) => ({ id, title, credit })) };
}
