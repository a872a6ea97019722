import type { Command } from 'commander';
import { addSimulationFlags, type ScenarioFlags } from './flags.js';

interface Flags extends ScenarioFlags {
  matchup?: string;
  battle?: string;
  map?: boolean;
  json?: string | true;
  force?: boolean;
}

async function action(scenario: string, flags: Flags): Promise<void> {
  const [{ replay }, { jsonOutput, Outputs }, { columns, printWarning }, { replayText }] = await Promise.all([
    import('../library.js'),
    import('./outputs.js'),
    import('./print.js'),
    import('../report/replay-text.js'),
  ]);
  const outputs = new Outputs([jsonOutput(flags.json)], flags);
  const { ruleset, seed, battles, precision, tactics, variant, set, matchup, battle, map } = flags;
  const options = { ruleset, seed, battles, precision, tactics, variant, set, matchup, battle, map };
  const results = await replay(scenario, { ...options, onWarning: printWarning, onFile: outputs.protect });
  outputs.deliver(results, () => replayText(results, { columns: columns() }));
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('tell one battle of a run, turn by turn')
    .argument('<scenario>', 'a YAML or JSON file')
    .option('--matchup <pair>', 'as "A vs B"; not needed if the scenario has only one')
    .option('--battle <number>', 'which battle of the run, counted from 1 (default: 1)')
    .option('--map', 'draw the map, in a ruleset that has one');
  // These change no single battle, but are accepted so that a run's flags can be pasted.
  addSimulationFlags(command, ['--battles', '--precision', '--workers', '--queue', '--no-report']).action(action);
}
