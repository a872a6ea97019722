/** The flags that commands share. Values stay text here: the library reads them, as it does its own options. */
import { Option, type Command } from 'commander';

export interface ScenarioFlags {
  ruleset?: string;
  seed?: string;
  battles?: string;
  precision?: string;
  tactics?: string;
  variant?: string;
  set?: string[];
}

export interface SimulationFlags extends ScenarioFlags {
  workers?: string;
  queue?: string;
  out?: string;
  report: boolean;
  open?: boolean;
  csv?: string;
  json?: string | true;
  force?: boolean;
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function setFlag(): Option {
  const help = 'change any scenario key, as in rules.costs.leech=5; may be repeated';
  return new Option('--set <path=value>', help).argParser(repeatable);
}

export function rulesetFlag(): Option {
  return new Option('--ruleset <name>', "for a Showdown export or a table of builds, or in place of the scenario's");
}

export function watchFlag(): Option {
  return new Option('--watch', "run again whenever one of the scenario's files is saved");
}

export function jsonFlag(): Option {
  return new Option('--json [file]', 'write the results as JSON; with - or no file, to standard output');
}

export function forceFlag(): Option {
  return new Option('--force', 'let an output replace a file that is not an earlier output of its kind');
}

/** Adds the flags of a command that simulates. Those named in `hidden` are accepted but not shown in its help. */
export function addSimulationFlags(command: Command, hidden: string[] = []): Command {
  const flags = [
    new Option('--seed <number>', 'the same seed gives the same battles'),
    new Option('--battles <count>', 'battles for each matchup, such as 100000, 250k, 2M or 1e6'),
    new Option('--precision <share>', 'instead, play until each win rate is known to within this, such as 0.2%'),
    new Option('--tactics <style>', 'random, simple, greedy or search, for builds without tactics of their own'),
    new Option('--variant <name>', "play one of the scenario's variants"),
    rulesetFlag(),
    setFlag(),
    new Option('--workers <count>', 'worker threads (default: one for each core)'),
    new Option('--queue <url>', 'instead, use the machines lent to this Redis server; see "worker"'),
    new Option('--no-report', 'write no report'),
    jsonFlag(),
    forceFlag(),
    watchFlag(),
  ];
  for (const flag of flags) command.addOption(flag.hideHelp(hidden.includes(flag.long ?? '')));
  return command;
}

/** Adds the flags of a command that writes a report. */
export function addReportFlags(command: Command): Command {
  return command
    .option('--csv <file>', 'write the results as CSV; with -, to standard output')
    .option('--out <file>', `where the report goes (default: reports/<scenario>-${command.name()}.html)`)
    .option('--open', 'open the report in a browser');
}
